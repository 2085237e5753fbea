code: 22
title: Textile Mill Products
groups:
  - code: 221
    title: Broadwoven Fabric Mills, Cotton
    industries:
      - code: 2211
        title: Broadwoven Fabric Mills, Cotton
        type: manufacturing
        naics: [313210]
        terms: >-
          cotton fabric; denim; cotton canvas; woven fabrics; cotton twill; poplin; muslin; cotton duck;
          cotton sheeting; cotton shirting; flannel; corduroy; terry cloth; chambray; gingham; oxford cloth; sateen;
          percale; calico; cheesecloth; cotton gauze; velveteen; seersucker; voile; ticking; cotton greige goods;
          cotton upholstery fabric; organic cotton fabric; cotton mills; fabric; textiles; cloth; cotton cloth;
          gray cloth; broadcloth; cotton drill; cambric; lawn fabric; batiste; chintz; cotton damask; dobby fabric;
          madras; moleskin; osnaburg; buckram; crinoline; organdy; flannelette; toweling; huck toweling; scrim;
          print cloth; selvedge denim; stretch denim; yarn-dyed cotton fabric; chino cloth; pocketing fabric;
          diaper cloth; tobacco cloth; khadi; weaving mills
  - code: 222
    title: Broadwoven Fabric Mills, Manmade Fiber and Silk
    industries:
      - code: 2221
        title: Broadwoven Fabric Mills, Manmade Fiber and Silk
        type: manufacturing
        naics: [313210]
        terms: >-
          polyester fabric; nylon fabric; silk fabric; synthetic fabrics; rayon fabric; viscose fabric; satin; taffeta;
          chiffon; organza; crepe; georgette; velvet; brocade; jacquard fabric; ripstop nylon; ballistic nylon;
          microfiber fabric; lining fabric; acrylic outdoor fabric; upholstery fabric; drapery fabric; fiberglass cloth;
          carbon fiber fabric; aramid fabric; woven polypropylene fabric; woven geotextiles; poly-cotton fabric;
          lyocell fabric; sailcloth; parachute fabric; airbag fabric; technical textiles; silk; charmeuse;
          crepe de chine; dupioni; habotai; shantung; pongee; faille; challis; acetate fabric; modal fabric;
          bamboo viscose fabric; polyester-viscose suiting; peach skin fabric; taslan; polyester oxford fabric;
          chenille fabric; tapestry fabric; woven plush; faux suede; camouflage fabric; umbrella fabric;
          woven filter cloth; bolting cloth; woven roving; basalt fabric; silica cloth; antistatic fabric;
          flame-resistant fabric; woven carpet backing; weed control fabric
  - code: 223
    title: Broadwoven Fabric Mills, Wool (Including Dyeing and Finishing)
    industries:
      - code: 2231
        title: Broadwoven Fabric Mills, Wool (Including Dyeing and Finishing)
        type: manufacturing
        naics: [313210, 313310]
        terms: >-
          wool fabric; worsted fabric; woolen mills; wool suiting; tweed; wool flannel; melton; wool gabardine; serge;
          cashmere fabric; mohair fabric; alpaca fabric; wool coating fabric; tartan; wool upholstery fabric;
          billiard cloth; woven wool blankets; woven felts; papermakers felts; wool dyeing; wool fabric finishing;
          woolen cloth; merino fabric; wool crepe; loden; baize; boucle fabric; herringbone wool; camel hair fabric;
          haircloth; wool-blend fabric; wool uniform cloth; wool bleaching
  - code: 224
    title: "Narrow Fabric and Other Smallwares Mills: Cotton, Wool, Silk, and Manmade Fiber"
    industries:
      - code: 2241
        title: "Narrow Fabric and Other Smallwares Mills: Cotton, Wool, Silk, and Manmade Fiber"
        type: manufacturing
        naics: [313220]
        terms: >-
          webbing; ribbons; narrow fabrics; elastic webbing; woven labels; nylon webbing; polyester webbing;
          seat belt webbing; twill tape; grosgrain ribbon; satin ribbon; waistband elastic; elastic cord; shoelaces;
          drawcords; textile braids; hook-and-loop tape; zipper tape; binding tape; woven fiberglass tape; candle wicks;
          fringes; braided sleeving; covered rubber thread; elastic; woven tape; cotton tape; cotton webbing;
          herringbone tape; velvet ribbon; organza ribbon; jacquard ribbon; fold-over elastic; bra strap elastic;
          curtain header tape; mattress tape; rickrack; soutache; gimp trim; bootlaces; lamp wicks; hose jacket fabric;
          woven belting; clothing labels
  - code: 225
    title: Knitting Mills
    industries:
      - code: 2251
        title: Women's Full-Length and Knee-Length Hosiery, Except Socks
        type: manufacturing
        naics: [315120, 313310]
        terms: >-
          pantyhose; tights; stockings; women's hosiery; sheer hosiery; knee-highs; thigh-highs; nylons; opaque tights;
          fishnet stockings; control-top pantyhose; support pantyhose; maternity tights; hold-ups; hosiery dyeing;
          hosiery; lace-top stockings; seamed stockings; body stockings; footless tights; dance tights
      - code: 2252
        title: Hosiery, Not Elsewhere Classified
        type: manufacturing
        naics: [315120, 313310]
        terms: >-
          socks; athletic socks; dress socks; crew socks; ankle socks; no-show socks; wool socks; hiking socks;
          work socks; children's socks; baby socks; compression socks; diabetic socks; grip socks; slipper socks;
          custom logo socks; knee socks; girls' tights; leg warmers; sock mills; men's socks; women's socks;
          cotton socks; bamboo socks; thermal socks; tube socks; soccer socks; ski socks; toe socks; boot socks;
          knit booties
      - code: 2253
        title: Knit Outerwear Mills
        type: manufacturing
        naics: [315120, 313310]
        terms: >-
          sweaters; knitwear; cardigans; pullovers; T-shirts; knit polo shirts; knit sweatshirts; cashmere sweaters;
          wool sweaters; turtlenecks; sweater vests; knit dresses; knit skirts; beanies; knit scarves; knit ponchos;
          seamless activewear; seamless leggings; leotards; knit collars and cuffs; whole-garment knitting; jumpers;
          knitting mills; knit jerseys; knit shawls; knit hoodies; knit headbands; balaclavas; watch caps;
          school sweaters; twinsets; shrugs; knit suits; baby knitwear
      - code: 2254
        title: Knit Underwear and Nightwear Mills
        type: manufacturing
        naics: [315120, 313310]
        terms: >-
          knit underwear; thermal underwear; seamless underwear; long johns; knit base layers; merino base layers;
          union suits; knit undershirts; knit briefs; knit panties; knit camisoles; knit pajamas; knit nightgowns;
          knit sleepwear; underwear knitting mills; knit boxers; knit slips; knit singlets; thermal tops; wool underwear
      - code: 2257
        title: Weft Knit Fabric Mills
        type: manufacturing
        naics: [313240, 313310]
        terms: >-
          knit fabric; jersey fabric; circular knit fabric; fleece fabric; rib knit fabric; interlock fabric;
          French terry; pique fabric; double knit fabric; ponte fabric; polar fleece; velour; tubular knit fabric;
          waffle knit fabric; stretch knit fabric; knit pile fabric; faux fur fabric; mattress knit fabric; stockinette;
          single jersey; spandex fabric; sherpa fabric; coral fleece; scuba fabric; knit terry; sweatshirt fleece;
          jacquard knit fabric; bird's eye mesh; sweater knit fabric; sliver knit fabric
      - code: 2258
        title: Lace and Warp Knit Fabric Mills
        type: manufacturing
        naics: [313240, 313310]
        terms: >-
          lace; warp knit fabric; tricot; mesh fabric; raschel lace; tulle; spacer fabric; power mesh; stretch lace;
          lace trim; Leavers lace; bridal lace; knitted netting; mosquito netting; swimwear fabric; knitted shade cloth;
          lace curtain fabric; lace tablecloths; Chantilly lace; bobbinet; net fabric; minky fabric; velboa;
          warp knit velvet; brushed tricot; milanese fabric; lace curtains; lace doilies; bale net wrap
      - code: 2259
        title: Knitting Mills, Not Elsewhere Classified
        type: manufacturing
        naics: [315120, 313240, 313310]
        terms: >-
          knit gloves; string knit gloves; knit mittens; knit glove liners; cut-resistant knit gloves;
          touchscreen knit gloves; knit dishcloths; knit washcloths; knit towels; knit bedspreads; knit throws;
          knit curtains; knit bags; meat stockinette bags; knit girdles; knit shoe uppers; seamless knit gloves;
          PVC-dotted knit gloves; nitrile-coated knit gloves; latex-coated knit gloves; cut-resistant sleeves;
          knit blankets
  - code: 226
    title: Dyeing and Finishing Textiles, Except Wool Fabrics and Knit Goods
    industries:
      - code: 2261
        title: Finishers of Broadwoven Fabrics of Cotton
        type: manufacturing
        naics: [313310]
        terms: >-
          cotton fabric dyeing; cotton fabric printing; cotton fabric finishing; fabric dyeing; cotton bleaching;
          mercerizing; cotton preshrinking; fabric napping; reactive dyeing; vat dyeing; rotary screen fabric printing;
          printed cotton fabric; denim finishing; flame-retardant cotton finishing; wrinkle-resistant finishing;
          batik fabric; dye houses; African wax prints; block-printed fabric; tie-dyed fabric; indigo dyeing;
          pigment fabric printing; fabric singeing; fabric desizing; fabric sueding; mildew-proof fabric finishing
      - code: 2262
        title: Finishers of Broadwoven Fabrics of Manmade Fiber and Silk
        type: manufacturing
        naics: [313310]
        terms: >-
          synthetic fabric dyeing; synthetic fabric finishing; digital textile printing; polyester fabric dyeing;
          nylon fabric dyeing; silk dyeing; silk fabric printing; sublimation fabric printing; disperse dyeing;
          fabric heat setting; fabric calendering; fabric embossing; fabric flocking; water-repellent finishing;
          antimicrobial fabric finishing; printed polyester fabric; textile printing; rayon fabric dyeing;
          heat transfer fabric printing; foil fabric printing; burnout printing; jet dyeing;
          stain-resistant fabric finishing; printed silk fabric
      - code: 2269
        title: Finishers of Textiles, Not Elsewhere Classified
        type: manufacturing
        naics: [313310]
        terms: >-
          yarn dyeing; textile finishing; package dyeing; skein dyeing; space dyeing; fiber dyeing; raw stock dyeing;
          yarn bleaching; yarn mercerizing; narrow fabric dyeing; webbing dyeing; linen fabric finishing; linen dyeing;
          narrow fabric printing; braid dyeing; commission dyeing; dyed yarn; hank dyeing; warp dyeing; yarn gassing;
          linen bleaching; jute dyeing
  - code: 227
    title: Carpets and Rugs
    industries:
      - code: 2273
        title: Carpets and Rugs
        type: manufacturing
        naics: [314110]
        terms: >-
          carpet; rugs; area rugs; carpet tiles; broadloom carpet; commercial carpet; tufted carpet; woven carpet;
          wool rugs; hand-knotted rugs; braided rugs; runner rugs; bath mats; textile doormats; entrance matting;
          outdoor rugs; jute rugs; sisal carpet; automotive carpet; carpeted car mats; aircraft carpet;
          hospitality carpet; needle-punched carpet; tufted artificial turf; carpet mills; kilims; carpeting;
          Persian rugs; oriental rugs; Axminster carpet; Wilton carpet; Berber carpet; shag rugs; hand-tufted rugs;
          silk rugs; cotton rugs; rag rugs; hooked rugs; dhurries; prayer rugs; stair runners; coir mats; doormats;
          logo floor mats; seagrass rugs; tatami mats; exhibition carpet; marine carpet
  - code: 228
    title: Yarn and Thread Mills
    industries:
      - code: 2281
        title: Yarn Spinning Mills
        type: manufacturing
        naics: [313110]
        terms: >-
          yarn; cotton yarn; spun yarn; spinning mills; wool yarn; spun polyester yarn; acrylic yarn; blended yarn;
          ring-spun yarn; open-end yarn; combed yarn; carded yarn; worsted yarn; knitting yarn; weaving yarn;
          carpet yarn; crochet yarn; cashmere yarn; alpaca yarn; spun silk yarn; viscose yarn; recycled yarn;
          core-spun yarn; chenille yarn; melange yarn; slub yarn; fancy yarn; compact yarn; vortex yarn;
          poly-cotton yarn; merino yarn; mohair yarn; angora yarn; bamboo yarn; modal yarn; spun aramid yarn; mop yarn;
          sock yarn; knitting wool; needlepoint yarn
      - code: 2282
        title: Yarn Texturizing, Throwing, Twisting, and Winding Mills
        type: manufacturing
        naics: [313110]
        terms: >-
          textured yarn; yarn twisting; yarn winding; draw-textured yarn; air-textured yarn; textured nylon yarn;
          textured polyester yarn; twisted yarn; plied yarn; covered spandex yarn; thrown silk; yarn warping;
          yarn beaming; yarn coning; heat-set yarn; false-twist texturing; DTY yarn; stretch yarn; air-covered yarn;
          intermingled yarn; crepe yarn; organzine; yarn doubling; sized warp beams
      - code: 2284
        title: Thread Mills
        type: manufacturing
        naics: [313110, 313310]
        terms: >-
          sewing thread; thread; embroidery thread; polyester thread; cotton thread; bonded nylon thread;
          industrial thread; silk thread; quilting thread; upholstery thread; serger thread; aramid thread;
          metallic thread; embroidery floss; crochet thread; prewound bobbins; waxed thread; bag closing thread;
          nylon thread; rayon embroidery thread; linen thread; core-spun thread; overlock thread; monofilament thread;
          elastic thread; darning thread; shoe thread; PTFE sewing thread; zari thread
  - code: 229
    title: Miscellaneous Textile Goods
    industries:
      - code: 2295
        title: Coated Fabrics, Not Rubberized
        type: manufacturing
        naics: [313320]
        terms: >-
          coated fabrics; artificial leather; vinyl-coated fabric; laminated fabrics; faux leather; PU leather;
          PVC-coated polyester; polyurethane-coated nylon; PTFE-coated fiberglass; silicone-coated fabric; marine vinyl;
          upholstery vinyl; waterproof breathable fabric; oilcloth; waxed canvas; resin-impregnated fabric;
          tarpaulin fabric; blackout fabric; book cloth; metallized fabric; fabric coating; fabric laminating;
          vegan leather; synthetic leather; PVC leather; leatherette; microfiber leather; imitation leather;
          PVC flex banner material; TPU-laminated fabric; vinyl-coated mesh; aluminized fabric; reflective fabric;
          varnished cambric; roller blind fabric; awning fabric; architectural membrane fabric; foam-laminated fabric
      - code: 2296
        title: Tire Cord and Fabrics
        type: manufacturing
        naics: [314994]
        terms: >-
          tire cord; tire cord fabric; nylon tire cord; polyester tire cord; rayon tire cord; aramid tire cord;
          steel tire cord; dipped cord fabric; chafer fabric; cap ply fabric; hose reinforcement yarn;
          belt reinforcement cord; conveyor belt fabric; rubber reinforcement fabric; fuel cell reinforcing fabric;
          bead wrap fabric; V-belt cord; EP belting fabric; tire breaker fabric
      - code: 2297
        title: Nonwoven Fabrics
        type: manufacturing
        naics: [313230]
        terms: >-
          nonwoven fabrics; spunbond fabric; meltblown fabric; spunlace fabric; needle-punched nonwovens; SMS fabric;
          polypropylene nonwovens; polyester nonwovens; airlaid nonwovens; wetlaid nonwovens; nonwoven geotextiles;
          nonwoven filter media; medical nonwovens; hygiene nonwovens; nonwoven interlining; wipe substrates;
          landscape fabric; stitchbond fabric; nanofiber media; nonwoven roll goods; nonwovens;
          thermal-bonded nonwovens; chemical-bonded nonwovens; hydroentangled fabric; air-through nonwovens;
          flashspun fabric; fusible interfacing; embroidery backing; frost protection fleece; spunbond roofing mat;
          diaper topsheet; nonwoven shoe lining
      - code: 2298
        title: Cordage and Twine
        type: manufacturing
        naics: [314994, 313110]
        terms: >-
          rope; twine; cordage; nylon rope; polypropylene rope; polyester rope; manila rope; sisal twine; jute twine;
          cotton rope; braided rope; baler twine; paracord; climbing rope; mooring lines; HMPE rope; sash cord;
          clothesline; string; fishing nets; cargo nets; safety netting; sports netting; braided fishing line;
          rope slings; macrame cord; cord; sisal rope; hemp rope; jute rope; coir rope; polyethylene rope; aramid rope;
          hawsers; dock lines; anchor rope; tow rope; rescue rope; starter cord; butcher's twine; binder twine;
          seine twine; mason line; gill nets; trawl nets; seine nets; fish cage netting; camouflage nets; bird netting
      - code: 2299
        title: Textile Goods, Not Elsewhere Classified
        type: manufacturing
        naics: [313230, 313210, 313110, 313220, 313310, 314999]
        terms: >-
          felt; linen fabric; burlap; batting; pressed wool felt; industrial felt; jute fabric; hessian; hemp fabric;
          ramie fabric; linen yarn; flax yarn; jute yarn; hemp yarn; coir fiber; coir yarn; wadding; upholstery padding;
          fiberfill; quilt batting; felt carpet padding; recycled textile fibers; shoddy; textile flock; wool tops;
          scoured wool; wool scouring; wool combing; noils; processed textile waste; oakum; jute webbing;
          processed hemp fiber; linen; jute cloth; sacking; jute carpet backing; flax fiber; flax tow; ramie yarn;
          sisal fiber; abaca fiber; kapok; coco peat; coir geotextiles; rubberized coir; curled hair; cotton batting;
          polyester wadding; needle felt; craft felt; felt sheets; felt washers; felt polishing wheels; carbonized wool;
          wool grease; dehaired cashmere; silk waste; cotton waste; comber noil; garnetted fiber; paper yarn
