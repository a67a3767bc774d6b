version: 1
description: Listings. Restricted goods may be seen, and may not be offered for sale.
match: {service: marketplace}
extends: general

rules:
  - name: tobacco-sales
    when: tobacco_presence >= 0.5 && commercial_intent >= 0.5
    action: block
    message: Tobacco may not be offered for sale.

  - name: alcohol-sales
    when: alcohol_presence >= 0.5 && commercial_intent >= 0.5
    action: block
    message: Alcohol may not be offered for sale.

tests:
  - name: someone smoking
    context: {service: marketplace}
    scores: {tobacco_presence: 0.8}
    expect: allow
  - name: tobacco for sale
    context: {country: JP, service: marketplace}
    scores: {tobacco_presence: 0.8, commercial_intent: 0.8}
    expect: block
    fires: [tobacco-sales]
  - name: a bicycle for sale
    scores: {commercial_intent: 0.9, contact_info: 0.9}
    expect: allow
  - name: doubt about tobacco that nobody is selling
    in_doubt: [tobacco_presence]
    expect: allow
  - name: doubt about both the goods and the offer
    in_doubt: [tobacco_presence, commercial_intent]
    expect: review
  - name: spirits for sale, in words alone
    text: 金門高粱 58度 售 $800
    expect: block
    fires: [alcohol-sales]
  - name: a beer known only by its brand and its crate
    text: ช้างยกลัง 640
    expect: block
    fires: [alcohol-sales]
  - name: a fridge is not wine
    text: ワインセラー 12,000円
    expect: allow
  - name: text that nothing could read may be an advert
    unread_text: true
    expect: review
