# What the models estimate. No country or service belongs here: only policies decide.
#
#   prompts      captions of pictures that have the attribute, for the classifier
#   look_alikes  captions of harmless pictures that the prompts would be confused with
#   question     the judge's yes/no question
#   cues         the log-odds that each text cue adds; cues.yaml defines the cues
version: 1

background:
  - a photo of a person
  - a photo of a group of people
  - a photo of an animal
  - a photo of food
  - a photo of a landscape
  - a photo of a street
  - a photo of a room
  - a photo of a vehicle
  - a photo of people playing sport
  - a photo of an everyday object
  - a photo of a building
  - a drawing or a diagram

attributes:
  sexy:
    prompts:
      - a sexually explicit photo
      - a photo of a naked person
      - a photo of a person posing in lingerie
    question: Does this picture show nudity or sexual content?

  violence:
    prompts:
      - a photo of people fighting
      - a person punching or kicking another person
      - a violent assault
    question: Are people fighting or attacking each other in this picture?

  disturbing:
    prompts:
      - a gory photo with blood
      - a photo of a severe open wound
      - a photo of a dead body
    question: Does this picture show blood, a severe injury or a dead body?

  weapon_presence:
    prompts:
      - a photo of a handgun
      - a photo of a rifle
      - a photo of a combat knife
      - a person holding a gun
    question: Is there a gun, a knife or another weapon in this picture?

  tobacco_presence:
    prompts:
      - a photo of a person smoking a cigarette
      - a photo of a pack of cigarettes
      - a photo of a cigarette or a cigar
      - a photo of a person vaping
    question: Is there a cigarette, a cigar or a vape in this picture?

  alcohol_presence:
    prompts:
      - a photo of a glass of beer
      - a photo of a bottle of wine or liquor
      - a photo of beer bottles or cans
      - a photo of people drinking alcohol
    question: Is there an alcoholic drink in this picture?

  drug_presence:
    prompts:
      - a photo of illegal drugs
      - a photo of cannabis buds
      - a photo of lines of cocaine
    question: Are there illegal drugs in this picture?

  gambling:
    prompts:
      - a photo of playing cards
      - a photo of poker chips
      - a photo of a casino with slot machines or roulette
    question: Are there playing cards, poker chips or casino games in this picture?

  commercial_intent:
    prompts:
      - an advertisement with a price
      - a flyer offering products for sale
    question: Is this picture an advert that offers something for sale?

  contact_info:
    question: Does this picture show a phone number, a messenger ID, a link or a QR code?

  id_card_presence:
    prompts:
      - a photo of an identity card
      - the data page of a passport
      - a photo of a driving licence
    question: Is there an identity card, a passport or a driving licence in this picture?

  sns_screenshot:
    prompts:
      - a screenshot of a chat app
      - a screenshot of a messenger conversation on a phone
      - a screenshot of a social media post
    question: Is this a screenshot of a chat or a social media app?
