### Turkish, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = Türkçe
card-game = 7 Kartlı Briç
own-copy = { $name } için · Çeviriyi bir yapay zekâ modeli yaptı

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = Masandaki herkesten daha çok el al.
sheet-ready-title = Hazırlık
sheet-ready = 28 kart kullanın: her türden (♣ ♦ ♥ ♠) as (A) ve 2’den 7’ye kadar olan kartlar. Lider başkasını seçmezse kartları en büyük oyuncu dağıtır. Bütün kartları birer birer dağıtın. Bazılarına bir kart fazla gelebilir. Dağıtanın sağındaki oyuncu puanları yazar.
sheet-play-title = Bir el oynayın
sheet-play = Dağıtanın solundaki oyuncu istediği bir kartla başlar. Sola doğru sırayla herkes bir kart ekler. Bu kartlara bir el denir.
sheet-follow = { $trumping ->
    [when-unable] İlk kartın türünden kartın varsa o türü oynamak zorundasın. Ancak o türden hiç kartın yoksa istediğin başka bir kartı oynayabilirsin.
   *[any-time] İlk kartın türü sende varsa o türü ya da bir koz oyna: koz her zaman oynanabilir. O tür sende yoksa istediğin kartı oynayabilirsin.
    }
sheet-win-title = Eli kim alır?
sheet-ace = { $ace ->
    [high] Her türde as en büyük karttır.
   *[low] Her türde as en küçük karttır.
    }
sheet-strongest = en güçlü
sheet-weakest = en zayıf
sheet-trump = { $trump ->
    [clubs] Koz sinektir (♣). Her koz, öteki türlerin bütün kartlarını yener ve eli en güçlü koz alır. Hiç koz oynanmadıysa, ilk kartın türündeki en güçlü kart eli alır.
    [diamonds] Koz karodur (♦). Her koz, öteki türlerin bütün kartlarını yener ve eli en güçlü koz alır. Hiç koz oynanmadıysa, ilk kartın türündeki en güçlü kart eli alır.
    [hearts] Koz kupadır (♥). Her koz, öteki türlerin bütün kartlarını yener ve eli en güçlü koz alır. Hiç koz oynanmadıysa, ilk kartın türündeki en güçlü kart eli alır.
    [spades] Koz maçadır (♠). Her koz, öteki türlerin bütün kartlarını yener ve eli en güçlü koz alır. Hiç koz oynanmadıysa, ilk kartın türündeki en güçlü kart eli alır.
   *[none] Koz yoktur: dört tür de eşit değerdedir. Başka türden bir kart, ne kadar büyük olursa olsun eli alamaz. Eli hep ilk kartın türündeki en güçlü kart alır.
    }
sheet-led = ilk kart
sheet-takes = alır
sheet-example-followed = Herkes ilk kartın türünü oynadı. Eli en güçlü kart alır.
sheet-example-mixed = { $trump ->
    [none] Bir oyuncu başka bir tür oynamak zorunda kaldı. O kart eli alamaz.
   *[other] Bir oyuncuda ilk kartın türü yoktu. Oynadığı koz eli alır.
    }
sheet-next-title = Devam edin
sheet-lead = { $lead ->
    [winner] Eli alan, kartları kapalı olarak önüne koyar. Sonra aynı oyuncu bir kart oynayarak yeni eli başlatır.
   *[left-of-winner] Eli alan, kartları kapalı olarak önüne koyar. Sonra onun solundaki oyuncu yeni eli başlatır.
    }
sheet-end = Birinin kartları bitince o eli tamamlayın. Tur biter: herkesin aldığı el sayısını yazın. { $rounds ->
    [1] Bir oyun tek turdur.
   *[other] Bir oyun { $rounds } turdur ve hep aynı kişi dağıtır.
    } Toplamda en çok el alan kazanır.
sheet-end--by-the-clock = Birinin kartları bitince o eli tamamlayın. Tur biter: herkesin aldığı el sayısını yazın. Zil çalana kadar aynı kişi yeniden dağıtır. Zil çalınca o eli tamamlayın ve durun. Toplamda en çok el alan kazanır.

## The tournament sheet

tournament-title = Turnuva
tournament-silence-title = Sessizlik!
tournament-silence = Önce alıştırma yapın ve masanız hazır olunca lidere söyleyin. Kural kâğıtları teslim edildikten sonra kimse konuşamaz ve sözcük yazamaz. İşaret edebilir, ellerinizle anlatabilir ve resim çizebilirsiniz.
tournament-score-title = Puanları yazın
tournament-score = Her turdan sonra herkesin el sayısını puan kâğıdına yazın. Oraya ad ve sayı yazılabilir. Oyun bitince kâğıdı havaya kaldırın ve sessizce bekleyin.
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = Kim masa değiştirir?
tournament-up = En çok el alan oyuncu, bir üst numaralı masaya geçer.
tournament-down = En az el alan oyuncu, bir alt numaralı masaya geçer.
tournament-ends = { $ends ->
    [circle] Masalar bir çember oluşturur: son masadan yukarı çıkan 1. masaya, 1. masadan aşağı inen son masaya gider.
   *[ladder] Son masadan kimse yukarı çıkmaz, 1. masadan da kimse aşağı inmez.
    } Ötekiler yerinde kalır. Yalnızca lider işaret verince yer değiştirin.
tournament-tie-title = Eşitlik olursa
tournament-tie = Eşit olanlardan adı alfabede önce gelen oyuncu masa değiştirir. Bütün masa eşitse alfabede birinci olan yukarı, ikinci olan aşağı gider.
tournament-tie--fewest-moves = En az masa değiştirmiş olan gider: kaç kez olduğunu parmaklarınızla gösterin. Bu da eşitse adı alfabede önce gelen gider. Herkes eşitse birinci yukarı, ikinci aşağı gider.
tournament-ends--in-rings = { $ends ->
    [circle] Grubunuzun son masasından yukarı çıkan ilk masaya, ilk masadan aşağı inen son masaya gider.
   *[ladder] Grubunuzun son masasından kimse yukarı çıkmaz, ilk masasından da kimse aşağı inmez.
    } Kimse kendi masa grubundan çıkmaz. Yalnızca işaret verilince yer değiştirin.
two-movers = Sizin masanızda ve komşu masada en az beşer oyuncu varsa oraya iki kişi gider: en iyi iki yukarı ya da son iki aşağı.
somebody-stays = Masanda kalacağın kararlaştırıldıysa sıradaki kişiyi göster. Senin yerine o gider.

## The reveal, and the slip for home

owning-title = Size bir oyun oynadım
ask-owning =
    Her masaya farklı kurallar verdim.
    Kimse hile yapmadı. Kimse yanlış anlamadı.
    Hepiniz tam öğrendiğiniz gibi oynadınız.
ask-thanks = { $audience ->
   *[other]
        Ailene her şeyi anlatabilirsin.
        Yalnız, henüz oynamamış arkadaşların için sürpriz olarak kalsın.
    [adults] Yalnız, henüz oynamamış arkadaşların için sürpriz olarak kalsın.
    }
take-home-title = Bugün ne yaptık?
take-home =
    Sürprizli bir kart turnuvası yaptık: her masa biraz farklı kurallar öğrenmişti. Oyuncular konuşmadan masa değiştirdi. Bu yüzden oyun haksız göründü; bazıları kızmış ya da şaşırmış olabilir.
    Kimse hile yapmadı, kimse yanlış bir şey yapmadı. Lider bunu, bir yerde yeni olmanın nasıl bir şey olduğunu ve yeni geleni nasıl karşılayacağımızı konuşalım diye planladı.
    Şunu sorabilirsiniz: “Yeni masanda neler hissettin? Sana ne yardım etti?”
take-home-may-tell = Çocuğunuz size her şeyi anlatabilir. Tek ricamız, oynamamış arkadaşları için sürpriz olarak kalması.
