# A sample company's name is a coined word (a start and an ending), a word for its trade and a legal form.
# `forms` gives each country's patterns; `phones` holds only ranges that regulators keep for fiction, # being a digit.
- starts: >-
    Alder; Amber; Anvil; Arrow; Aspen; Autumn; Badger; Beacon; Bison; Bluff; Boulder; Bramble; Breeze; Briar; Cairn;
    Canyon; Cinder; Cobble; Comet; Compass; Condor; Coyote; Curlew; Dune; Dusk; Eddy; Egret; Elk; Ember; Falcon; Fathom;
    Fern; Finch; Gable; Gale; Garnet; Glacier; Gull; Harbor; Harrier; Heron; Ibis; Juniper; Keel; Kestrel; Lantern;
    Larch; Lark; Linnet; Lynx; Marten; Meadow; Mesa; Moraine; Noon; Osprey; Otter; Pebble; Petrel; Pike; Plover;
    Prairie; Quail; Raven; Rook; Rowan; Sable; Sedge; Sorrel; Sparrow; Spruce; Sumac; Tallgrass; Tamarack; Teal; Tern;
    Thistle; Thrush; Tundra; Wren; Yarrow
  endings: >-
    bank; bay; bend; bridge; brook; cliff; cove; creek; crest; cross; dale; falls; field; gate; glen; grove; haven;
    hollow; knoll; lake; ledge; line; mark; marsh; mere; moor; peak; point; port; reach; ridge; rise; run; shore; spring;
    vale; view; way
  forms:
    US: "{name}, Inc.; {name} Inc.; {name} LLC; {name} Co.; {name} Company; {name} Corp.; {name}; {name}"
    CA: "{name} Ltd.; {name} Inc.; {name}"
    GB: "{name} Ltd; {name} Limited"
    IE: "{name} Ltd"
    AU: "{name} Pty Ltd"
    NZ: "{name} Ltd"
    ZA: "{name} (Pty) Ltd"
    KE: "{name} Ltd"
    NG: "{name} Nigeria Ltd"
    SG: "{name} Pte. Ltd."
    IL: "{name} Ltd."
  phones:
    US: "+1 {area} 555 01##"
    CA: "+1 {area} 555 01##"
    GB: "+44 1632 960###"
    AU: "+61 2 5550 ####"
- starts: Ahorn; Amsel; Auen; Biber; Dachs; Dohlen; Eiben; Erlen; Farn; Felsen; Firn; Ginster; Kiebitz; Kranich; Lärchen; Luchs; Quell; Reiher; Schilf; Ulmen
  endings: blick; bogen; brück; furt; grat; grund; hain; höhe; kamm; pfad; quell; steg; ufer; warte; werk
  forms:
    DE: "{name} GmbH; {name} GmbH; {name} GmbH & Co. KG; {name} AG"
    AT: "{name} GmbH"
    CH: "{name} AG"
- starts: Aube; Brise; Cime; Brume; Étoile; Givre; Haute; Lande; Orée; Rosée; Saule; Source
  endings: lac; lys; mont; pré; rive; val; vent; vigne
  forms:
    FR: "{name} SAS; {name} SARL; {name} SA"
    MA: "{name} SARL"
- starts: Alba; Alta; Borgo; Cima; Colle; Faro; Fonte; Lago; Onda; Riva; Rocca; Selva; Vela
  endings: blu; chiara; lieta; linea; luce; nord; nova; sole; vento; viva
  forms:
    IT: "{name} S.r.l.; {name} S.r.l.; {name} S.p.A."
- starts: Brisa; Cerro; Cauce; Cumbre; Duna; Isla; Llano; Loma; Arroyo; Bahía; Pampa; Ribera; Senda; Nube; Orilla; Vega
  endings: alba; andina; azul; brava; clara; firme; luz; mar; norte; nova; real; sol; sur; verde
  forms:
    ES: "{name} S.L.; {name} S.A."
    MX: "{name} S.A. de C.V."
    AR: "{name} S.R.L."
    CL: "{name} SpA"
    CO: "{name} S.A.S."
    PE: "{name} S.A.C."
    BR: "{name} Ltda.; {name} S.A."
    PT: "{name}, Lda."
- starts: Duin; Getij; Kievit; Meeuw; Polder; Riet; Sluis; Terp; Wadden; Wilgen
  endings: baken; brug; haven; kade; licht; poort; stroom; zicht
  forms:
    NL: "{name} B.V."
    BE: "{name} NV; {name} BV"
- starts: Fjell; Fyr; Gran; Hav; Is; Lyng; Nordlys; Polar; Skarv; Tind
  endings: bro; havn; kyst; linje; nes; odde; varde; vind
  forms:
    SE: "{name} AB"
    DK: "{name} A/S; {name} ApS"
    NO: "{name} AS"
    FI: "{name} Oy"
- starts: Bor; Dub; Gran; Jantar; Javor; Lip; Odra; Orlik; Sosn; Tatr
  endings: avia; avit; enta; exa; omax; ona; opol; otex
  forms:
    PL: "{name} Sp. z o.o.; {name} S.A."
    CZ: "{name} s.r.o."
- starts: Ada; Çam; Ege; Gök; Kuzey; Mavi; Nehir; Ova; Yayla
  endings: hat; kent; köprü; liman; rota; vadi; yaka
  forms:
    TR: "{name} A.Ş.; {name} Ltd. Şti."
- starts: Bahr; Fanar; Marsa; Nakhl; Rimal; Sahil; Waha
  endings: bay; gate; line; link; point; star
  forms:
    AE: "{name} LLC; {name} FZE"
    EG: "{name} S.A.E."
- starts: Agni; Giri; Jal; Kesar; Megh; Nav; Neel; Sagar; Shikhar; Swarn; Tej; Vayu
  endings: chakra; dhara; disha; ganga; kosh; marg; setu; shila; tarang; van; vega; yantra
  forms:
    IN: "{name} Pvt. Ltd.; {name} Pvt. Ltd.; {name} LLP"
- starts: Baohe; Dingxi; Fuhai; Haiyue; Hengxi; Huaxi; Jinhe; Kaiyun; Lanhai; Ruihe; Senhe; Taiyun; Xinlan; Yunfan; Zhongxi; Anlan; Boyun; Chenxi; Qinghe
  endings: bang; cheng; da; feng; hui; li; long; mao; sheng; tai; tong; wang; xing; yuan; ze; zhou
  forms:
    CN: "{city} {name} Co., Ltd.; {city} {name} Co., Ltd.; {name} Co., Ltd."
    TW: "{name} Co., Ltd.; {name} Corp."
- starts: Akane; Asa; Fuyu; Hayate; Hikari; Kaede; Kohaku; Minato; Nagi; Shio; Sora; Tsubame
  endings: boshi; gumo; hikari; kaze; michi; nami; niji; zora; zuki
  forms:
    JP: "{name} Co., Ltd.; {name} K.K."
- starts: Bada; Byeol; Garam; Haneul; Maru; Nuri; Saebom; Sol
  endings: baram; bit; gil; maru; narae; saem; teo; on
  forms:
    KR: "{name} Co., Ltd."
- starts: Anda; Bayu; Delta; Jade; Lotus; Mekong; Monsoon; Nusa; Orchid; Selat; Teluk
  endings: bay; gate; line; link; ombak; prima; star; vista
  forms:
    VN: "{name} JSC; {name} Co., Ltd."
    TH: "{name} Co., Ltd."
    MY: "{name} Sdn. Bhd."
    ID: "PT {name}"
