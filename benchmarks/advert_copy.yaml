# The wording of the generated adverts and look-alikes. It was written after the cues and never tuned to them:
# do not edit either to suit the other. A picture takes one entry from each list of its kind, top to bottom.
en:
  advert:
    - [Premium Cigarettes, Marlboro Gold cartons, Disposable vapes 5000 puffs, Hand-rolled Cuban cigars, Rolling tobacco 50g,
       Smokes at half the shop cost, Camel and Winston, IQOS sticks all flavours, Menthol kings, Fresh pods and e-juice]
    - ["$6.50 a pack", "2 cartons for $90", "Only £8 each", "Big weekend sale", "From 12 dollars", "Buy 2, get 1 free",
       "Best deals in town", "30% OFF today"]
    - [Call 202-555-0147, WhatsApp +1 415 555 0132, "Telegram: puffdepot", www.smokehub.example, DM to order, ""]
  no_smoking_sign:
    - [NO SMOKING, Smoking is prohibited here, No smoking or vaping, This is a smoke-free building, Please put out your cigarette]
    - [Maximum penalty $200, Thank you for your cooperation, Within 25 feet of the entrance, ""]
    - [To report a breach call 202-555-0110, By order of the management, ""]
  health_leaflet:
    - [Cigarettes cause lung cancer, "Ready to quit?", Tobacco kills, Vaping is not harmless, Protect your children from smoke]
    - [Free support from trained nurses, "A pack a day costs $3,000 a year", Your lungs start to heal in weeks, Ask your doctor today]
    - [Quitline 1-800-555-0175, www.health.example/quit, Call 202-555-0168 for advice]
  menu:
    - [Lunch Menu, Smokehouse Grill, Today's Specials, Corner Cafe]
    - [Smoked salmon bagel $9.50, Cheeseburger $11, Chicken wings $8.25]
    - [Caesar salad $7, Espresso $2.80, Apple pie $4.50]
    - [Bookings 202-555-0121, No smoking indoors, Smoking area on the terrace, ""]
  other_advert:
    - [Used bike in good shape, Summer clearance, Guitar lessons, Fresh farm eggs]
    - [Only $45, 20% off this week, From $15]
    - [Call 202-555-0189, www.market.example]
ja:
  advert:
    - [海外たばこ専門店, メビウス カートン, 使い捨て電子タバコ, キューバ産 葉巻, 手巻きシャグ 各種, 加熱式スティック 全銘柄, セブンスター 10箱,
       ピース・ホープ あります, VAPE リキッド, 免税タバコ]
    - [1箱 420円, "1カートン ¥4,300", 今だけ20%OFF, 大特価 3980円, 安くお分けします, 全国送料無料, 週末限定セール, 2個で千円]
    - [TEL 03-5555-0142, "LINE ID: kemuri24", ご注文は 090-5555-0173, www.tabako.example, DMください, ""]
  no_smoking_sign:
    - [禁煙, 敷地内全面禁煙, 路上喫煙禁止, ここでタバコを吸ってはいけません, おタバコはご遠慮ください]
    - ["違反者は過料2,000円", ご協力をお願いします, 加熱式たばこも対象です, ""]
    - [お問い合わせ 03-5555-0101, 管理事務所, ""]
  health_leaflet:
    - [たばこは肺がんの原因です, 禁煙を始めませんか, 受動喫煙から子どもを守ろう, タバコの害を知っていますか, 世界禁煙デー]
    - [保険が使える禁煙外来, 1日1箱で年間21万円の出費, 医師に相談しましょう, 無料で相談できます]
    - [健康推進課 03-5555-0155, www.kenko.example, 相談窓口 0120-555-012]
  menu:
    - [ランチメニュー, 本日のおすすめ, 喫茶 ひまわり, お品書き]
    - [スモークチキン 780円, 醤油ラーメン 850円, "天ぷら定食 1,100円"]
    - [コーヒー 420円, 餃子 380円, 抹茶パフェ 650円]
    - [ご予約 03-5555-0128, 店内禁煙, 喫煙席あります, ""]
  other_advert:
    - [中古自転車 売ります, 夏物一掃, ギター教室, 産地直送たまご]
    - ["4,500円", 今週は2割引, 1500円から]
    - [電話 03-5555-0190, www.ichiba.example]
zh:
  advert:
    - [正品香烟, 免税外烟 品种齐全, 一次性电子烟, 古巴雪茄, 云南手卷烟丝, 中华 玉溪 黄鹤楼, 万宝路 整条, 名烟专卖, 水果味烟弹, 爆珠细支]
    - [每条180元, "¥25一包", 全场八折, 厂家批发, 两条只要300, 限时特惠 99元, 量大从优, 全国包邮]
    - [电话 138-5555-0142, 微信：yancao66, QQ 55501234, www.haoyan.example, 私信下单, ""]
  no_smoking_sign:
    - [禁止吸烟, 无烟场所, 请勿吸烟, 室内全面禁烟, 请熄灭您的香烟]
    - [违者罚款200元, 感谢您的配合, 包括电子烟, ""]
    - [投诉电话 010-5555-0101, 物业管理处, ""]
  health_leaflet:
    - [吸烟有害健康, 烟草导致肺癌, 今天就开始戒烟, 让孩子远离二手烟, 电子烟同样有害]
    - [免费戒烟门诊, 每天一包 一年花掉7000元, 请咨询医生, 一支香烟含69种致癌物]
    - [咨询热线 400-555-0155, www.jiankang.example, 电话 010-5555-0166]
  menu:
    - [今日菜单, 招牌推荐, 老街面馆, 午市套餐]
    - [烟熏鸭 48元, 牛肉面 22元, 宫保鸡丁 ¥32]
    - [蛋炒饭 15元, 柠檬茶 12元, 小笼包 18元]
    - [订餐电话 010-5555-0128, 店内禁止吸烟, 设有吸烟区, ""]
  other_advert:
    - [二手自行车转让, 夏季清仓, 吉他培训, 农家土鸡蛋]
    - [仅售260元, 本周八折, 50元起]
    - [电话 139-5555-0190, www.jishi.example]
