code: 23
title: Apparel and Other Finished Products Made from Fabrics and Similar Materials
groups:
  - code: 231
    title: Men's and Boys' Suits, Coats, and Overcoats
    industries:
      - code: 2311
        title: Men's and Boys' Suits, Coats, and Overcoats
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          men's suits; men's blazers; men's overcoats; sport coats; tuxedos; boys' suits; suit jackets; topcoats;
          men's formalwear; waistcoats; dinner jackets; made-to-measure suits; men's wool coats; peacoats;
          military dress uniforms; police uniforms; tailored uniforms; tailored clothing; suits; blazers;
          business suits; three-piece suits; wedding suits; tailcoats; morning coats; men's vests; boys' blazers;
          sherwanis; firefighter dress uniforms; pilot uniforms; security guard uniforms; military uniforms
  - code: 232
    title: Men's and Boys' Furnishings, Work Clothing, and Allied Garments
    industries:
      - code: 2321
        title: Men's and Boys' Shirts, Except Work Shirts
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          men's shirts; dress shirts; polo shirts; men's T-shirts; boys' shirts; sport shirts; button-down shirts;
          flannel shirts; oxford shirts; golf shirts; men's sweatshirts; Hawaiian shirts; western shirts; tuxedo shirts;
          uniform shirts; rugby shirts; henley shirts; shirtmakers; shirts; casual shirts; linen shirts; denim shirts;
          men's tank tops; guayaberas; men's kurtas; pilot shirts; fishing shirts; boys' T-shirts; tee shirts;
          blank T-shirts
      - code: 2322
        title: Men's and Boys' Underwear and Nightwear
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          men's underwear; boxer shorts; men's pajamas; boxer briefs; men's briefs; undershirts; boys' underwear;
          boys' pajamas; men's sleepwear; nightshirts; men's trunks; men's lounge pants; men's thermal underwear;
          men's sleep shorts; men's base layers; boxers; underpants; men's undershirts; singlets; men's thongs; pajamas;
          men's long underwear
      - code: 2323
        title: Men's and Boys' Neckwear
        type: manufacturing
        naics: [315990, 315210]
        terms: >-
          neckties; bow ties; silk ties; men's ties; cravats; ascots; clip-on ties; uniform ties; school ties;
          custom logo ties; boys' ties; knit ties; men's scarves; men's mufflers; neckwear; ties; bolo ties;
          polyester ties; neckerchiefs; men's silk scarves
      - code: 2325
        title: Men's and Boys' Separate Trousers and Slacks
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          men's pants; men's jeans; trousers; jeans; dress pants; slacks; chinos; khakis; cargo pants; men's shorts;
          boys' pants; boys' jeans; corduroy pants; golf pants; uniform trousers; Bermuda shorts; pants; shorts;
          denim jeans; cargo shorts; men's linen pants; boys' shorts; tuxedo pants; tactical pants
      - code: 2326
        title: Men's and Boys' Work Clothing
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          workwear; work uniforms; coveralls; overalls; work shirts; work pants; work jackets; medical scrubs;
          lab coats; chef coats; shop coats; high-visibility clothing; flame-resistant clothing; bib overalls;
          industrial uniforms; mechanic uniforms; work aprons; boiler suits; insulated coveralls; uniforms; dungarees;
          work clothes; safety vests; reflective vests; hospital uniforms; chef pants; waiter uniforms;
          hotel staff uniforms; butcher coats; chore coats; painter's pants; carpenter pants; freezer suits;
          arc flash clothing; antistatic smocks; cleanroom garments; prison uniforms; work vests
      - code: 2329
        title: Men's and Boys' Clothing, Not Elsewhere Classified
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          men's jackets; men's sportswear; team uniforms; sports jerseys; men's activewear; hoodies; tracksuits;
          sweatpants; swim trunks; board shorts; athletic shorts; windbreakers; men's down jackets; fleece jackets;
          men's parkas; ski jackets; snow pants; hunting clothing; cycling jerseys; baseball uniforms;
          football uniforms; soccer uniforms; martial arts uniforms; men's sweaters; rash guards; softshell jackets;
          menswear; sportswear; jackets; anoraks; puffer jackets; down vests; bomber jackets; varsity jackets;
          denim jackets; joggers; warm-up suits; basketball uniforms; hockey jerseys; cricket uniforms;
          wrestling singlets; karate gis; boxing trunks; cycling shorts; compression shirts; swim briefs; ski suits;
          camouflage clothing; fishing vests; riding breeches; heated jackets; thobes
  - code: 233
    title: Women's, Misses', and Juniors' Outerwear
    industries:
      - code: 2331
        title: Women's, Misses', and Juniors' Blouses and Shirts
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          blouses; women's tops; women's shirts; women's T-shirts; tank tops; tunics; silk blouses; crop tops;
          women's polo shirts; women's sweatshirts; women's knit tops; halter tops; juniors' tops; maternity tops;
          plus-size tops; kurtis; ladies' tops; chiffon blouses; peasant blouses; tube tops; women's bodysuits;
          nursing tops; shell tops
      - code: 2335
        title: Women's, Misses', and Juniors' Dresses
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          dresses; wedding dresses; evening gowns; cocktail dresses; bridesmaid dresses; prom dresses; sundresses;
          maxi dresses; bridal gowns; shirt dresses; wrap dresses; party dresses; maternity dresses; plus-size dresses;
          caftans; quinceanera dresses; dressmakers; ladies' dresses; ball gowns; formal dresses; casual dresses;
          midi dresses; mini dresses; sheath dresses; mother-of-the-bride dresses; housedresses; muumuus; cheongsams
      - code: 2337
        title: Women's, Misses', and Juniors' Suits, Skirts, and Coats
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          women's suits; skirts; women's coats; women's blazers; pantsuits; skirt suits; women's tailored jackets;
          women's wool coats; women's overcoats; pencil skirts; pleated skirts; denim skirts; capes; women's vests;
          women's tailored uniforms; women's career apparel; ladies' suits; miniskirts; maxi skirts;
          women's trench coats; boleros; cloaks; flight attendant uniforms
      - code: 2339
        title: Women's, Misses', and Juniors' Outerwear, Not Elsewhere Classified
        type: manufacturing
        naics: [315250, 315210, 315990]
        terms: >-
          women's activewear; women's pants; swimwear; leggings; women's jeans; yoga pants; women's shorts; bikinis;
          swimsuits; jumpsuits; rompers; athleisure; women's sportswear; women's jackets; women's ski wear;
          tennis skirts; women's golf apparel; dancewear; beach cover-ups; maternity wear; nurses' uniforms; smocks;
          scarves; shawls; capri pants; women's hoodies; women's clothing; cut-and-sew contractors;
          private label clothing; abayas; saris; apparel; garments; ladies' wear; ready-made garments; bathing suits;
          tankinis; modest swimwear; sarongs; culottes; palazzo pants; jeggings; skorts; women's slacks;
          women's joggers; women's down jackets; women's parkas; cheerleading uniforms; gymnastics leotards; tutus;
          jodhpurs; women's scrubs; maid uniforms; aprons; silk scarves; pashminas; salwar kameez; lehengas; kimonos
  - code: 234
    title: Women's, Misses', Children's, and Infants' Undergarments
    industries:
      - code: 2341
        title: Women's, Misses', Children's, and Infants' Underwear and Nightwear
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          lingerie; women's underwear; women's sleepwear; panties; nightgowns; women's pajamas; camisoles; slips;
          chemises; thongs; negligees; children's underwear; children's pajamas; girls' underwear; baby sleepers;
          period underwear; petticoats; intimate apparel; women's loungewear; underwear; nightwear; sleepwear;
          ladies' briefs; boyshorts; teddies; babydolls; nighties; half slips; silk pajamas; maternity underwear;
          toddler training pants; baby undershirts; bloomers
      - code: 2342
        title: Brassieres, Girdles, and Allied Garments
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          bras; shapewear; sports bras; brassieres; bralettes; nursing bras; underwire bras; strapless bras;
          push-up bras; mastectomy bras; girdles; corsets; bustiers; garter belts; waist cinchers; body shapers;
          foundation garments; wireless bras; seamless bras; adhesive bras; training bras; minimizer bras; corselets;
          panty girdles; waist trainers
  - code: 235
    title: Hats, Caps, and Millinery
    industries:
      - code: 2353
        title: Hats, Caps, and Millinery
        type: manufacturing
        naics: [315990, 315210]
        terms: >-
          hats; caps; baseball caps; headwear; trucker hats; snapback caps; bucket hats; cowboy hats; straw hats;
          felt hats; fedoras; Panama hats; sun hats; berets; flat caps; visors; uniform caps; chef hats; millinery;
          fascinators; hat bodies; winter hats; top hats; bowler hats; boonie hats; newsboy caps; trapper hats;
          golf caps; military caps; police hats; scrub caps; turbans; kufis; yarmulkes; bonnets; sombreros; baby hats
  - code: 236
    title: Girls', Children's, and Infants' Outerwear
    industries:
      - code: 2361
        title: Girls', Children's, and Infants' Dresses, Blouses, and Shirts
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          girls' dresses; children's shirts; baby dresses; girls' blouses; kids' T-shirts; girls' tops; toddler shirts;
          toddler dresses; infant tops; flower girl dresses; christening gowns; communion dresses; smocked dresses;
          children's polo shirts; school blouses; pinafores; girls' frocks; girls' party dresses; baby T-shirts;
          girls' tunics; kids' sweatshirts; girls' jumpers
      - code: 2369
        title: Girls', Children's, and Infants' Outerwear, Not Elsewhere Classified
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          children's clothing; baby clothes; kids' jackets; children's coats; baby rompers; baby bodysuits;
          toddler clothing; snowsuits; children's pants; girls' jeans; girls' skirts; girls' leggings;
          children's shorts; children's swimwear; kids' activewear; playsuits; school uniforms; children's overalls;
          baby buntings; layettes; children's bathrobes; kids' wear; infant wear; newborn clothing; baby clothing sets;
          sunsuits; kids' hoodies; kids' tracksuits; kids' ski wear; children's vests; girls' coats; baby pants;
          baby sleep sacks
  - code: 237
    title: Fur Goods
    industries:
      - code: 2371
        title: Fur Goods
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          fur coats; fur garments; furriers; mink coats; fur jackets; fur vests; fur hats; fur stoles; fur collars;
          fur trim; fur linings; fox fur coats; fur muffs; fur capes; fur pom-poms; fur throws; furs; rabbit fur coats;
          sable coats; chinchilla coats; fur scarves; fur cuffs; fur plates; fur-lined parkas
  - code: 238
    title: Miscellaneous Apparel and Accessories
    industries:
      - code: 2381
        title: Dress and Work Gloves, Except Knit and All-Leather
        type: manufacturing
        naics: [315990, 315210]
        terms: >-
          work gloves; fabric gloves; gloves; canvas gloves; cotton gloves; leather-palm gloves; mechanics gloves;
          gardening gloves; dress gloves; winter gloves; fleece gloves; mittens; inspection gloves; hot mill gloves;
          tactical gloves; jersey gloves; evening gloves; chore gloves; terry cloth gloves; impact gloves;
          anti-vibration gloves; freezer gloves; heated gloves; parade gloves; lace gloves; sewn glove liners;
          heat-resistant fabric gloves
      - code: 2384
        title: Robes and Dressing Gowns
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          bathrobes; robes; dressing gowns; terry robes; spa robes; hotel bathrobes; waffle robes; silk robes;
          kimono robes; fleece robes; hooded robes; housecoats; bridal robes; smoking jackets; lounging robes;
          peignoirs; beach robes; bath wraps; yukatas; bed jackets; changing robes
      - code: 2385
        title: Waterproof Outerwear
        type: manufacturing
        naics: [315250, 315210, 315990, 314999]
        terms: >-
          raincoats; rainwear; rain jackets; rain ponchos; rain suits; rain pants; waterproof jackets; trench coats;
          foul weather gear; oilskins; slickers; children's raincoats; high-visibility rainwear; waterproof aprons;
          waterproof bibs; waterproof diaper covers; PVC raincoats; disposable ponchos; mackintoshes; rain capes;
          waterproof overalls; waxed jackets; motorcycle rain gear; plastic baby pants
      - code: 2386
        title: Leather and Sheep-Lined Clothing
        type: manufacturing
        naics: [315250, 315210]
        terms: >-
          leather jackets; leather clothing; shearling coats; leather coats; leather pants; leather vests;
          leather skirts; suede jackets; motorcycle leathers; leather bomber jackets; sheepskin jackets; leather chaps;
          leather hats; leather welding jackets; leather dresses; leather garments; leather blazers; biker jackets;
          leather racing suits; lederhosen; sheepskin vests; leather caps
      - code: 2387
        title: Apparel Belts
        type: manufacturing
        naics: [315990, 315210]
        terms: >-
          leather belts; apparel belts; men's belts; women's belts; dress belts; web belts; braided belts;
          western belts; fashion belts; elastic belts; uniform belts; reversible belts; ratchet belts; children's belts;
          golf belts; belts; waist belts; canvas belts; faux leather belts; chain belts; suede belts; belt straps
      - code: 2389
        title: Apparel and Accessories, Not Elsewhere Classified
        type: manufacturing
        naics: [315990, 315250, 315210]
        terms: >-
          costumes; graduation gowns; clergy vestments; clothing accessories; Halloween costumes; theatrical costumes;
          mascot costumes; academic regalia; choir robes; judicial robes; band uniforms; fraternal regalia;
          handkerchiefs; pocket squares; bandanas; suspenders; garters; cummerbunds; armbands; sashes; bridal veils;
          hijabs; prayer shawls; earmuffs; neck gaiters; cloth face masks; patient gowns; disposable apparel;
          cosplay costumes; carnival costumes; dance costumes; Santa suits; cassocks; surplices; clergy stoles;
          nuns' habits; graduation stoles; academic hoods; Masonic aprons; kilts; keffiyehs; ihram garments;
          arm sleeves; sleep masks; barber capes; baby bibs; burial garments; graduation caps
  - code: 239
    title: Miscellaneous Fabricated Textile Products
    industries:
      - code: 2391
        title: Curtains and Draperies
        type: manufacturing
        naics: [314120]
        terms: >-
          curtains; draperies; drapes; blackout curtains; sheer curtains; valances; curtain panels; custom drapery;
          drapery workrooms; kitchen curtains; thermal curtains; hotel draperies; stage curtains; cubicle curtains;
          grommet curtains; pinch pleat drapes; curtain tiebacks; window curtains; cafe curtains; voile curtains; swags;
          door curtains; hospital privacy curtains; flame-retardant drapes; acoustic curtains; pipe-and-drape panels
      - code: 2392
        title: Housefurnishings, Except Curtains and Draperies
        type: manufacturing
        naics: [314120, 314999, 339994]
        terms: >-
          bedding; bed sheets; towels; pillows; blankets; comforters; home textiles; duvets; duvet covers; pillowcases;
          bedspreads; quilts; bath towels; beach towels; kitchen towels; washcloths; tablecloths; cloth napkins;
          placemats; table runners; cushions; throw pillows; slipcovers; mattress pads; mattress protectors;
          shower curtains; hotel linens; bed linens; weighted blankets; pot holders; oven mitts; laundry bags;
          garment storage bags; ironing board covers; mop heads; microfiber cloths; dust cloths; linens; table linens;
          fitted sheets; sheet sets; hospital bed linens; crib bedding; bed skirts; coverlets; pillow shams; bolsters;
          down comforters; down pillows; travel pillows; mattress toppers; throws; fleece blankets; baby blankets;
          swaddles; picnic blankets; hand towels; tea towels; hooded towels; golf towels; dishcloths; cushion covers;
          chair pads; chair covers; sofa covers; table skirts; vinyl tablecloths; doilies; tea cozies; hassocks;
          bean bag covers; toilet seat covers; dust mops; fabric storage bins; wall tapestries
      - code: 2393
        title: Textile Bags
        type: manufacturing
        naics: [314910]
        terms: >-
          textile bags; tote bags; bulk bags; burlap bags; canvas bags; cotton bags; FIBC bags;
          woven polypropylene sacks; jute bags; drawstring bags; reusable shopping bags; nonwoven bags; sandbags;
          duffel bags; mesh produce bags; muslin bags; flour sacks; feed sacks; mail bags; coin bags; knapsacks;
          insulated cooler bags; jumbo bags; gunny sacks; PP woven bags; hessian sacks; leno bags; rice sacks;
          onion sacks; ton bags; cloth bags; velvet pouches; organza bags; shoe dust bags; felt bags; fabric grow bags;
          canvas tool bags; stuff sacks; bank deposit bags; fabric container liners
      - code: 2394
        title: Canvas and Related Products
        type: manufacturing
        naics: [314910]
        terms: >-
          tarps; tents; awnings; canvas products; tarpaulins; boat covers; sails; canopies; truck tarps; camping tents;
          party tents; pop-up canopies; shade sails; bimini tops; marine canvas; pool covers; equipment covers;
          drop cloths; tension fabric structures; retractable awnings; military tents; yurts; industrial curtains;
          sailmakers; trailer curtains; PE tarpaulins; PVC tarpaulins; canvas tarps; mesh tarps; relief tents;
          glamping tents; rooftop tents; tepees; cabanas; fabric gazebos; portable fabric garages; convertible tops;
          soft tonneau covers; grill covers; patio furniture covers; athletic field covers; groundsheets; spinnakers;
          canvas buckets; fence windscreens
      - code: 2395
        title: Pleating, Decorative and Novelty Stitching, and Tucking for the Trade
        type: manufacturing
        naics: [314999, 315210]
        terms: >-
          embroidery; custom embroidery; pleating; logo embroidery; contract embroidery; monogramming;
          embroidered patches; applique; contract quilting; quilted fabrics; decorative stitching; tucking; smocking;
          hemstitching; ruffling; buttonhole making; sequin embroidery; art needlework; chenille patches;
          machine embroidery; hand embroidery; cap embroidery; chain stitch embroidery; beadwork embroidery;
          goldwork embroidery; shirring; scalloping; crochet trimming; needlepoint canvases
      - code: 2396
        title: Automotive Trimmings, Apparel Findings, and Related Products
        type: manufacturing
        naics: [336360, 323113, 314999, 315990, 315210]
        terms: >-
          apparel screen printing; automotive trimmings; apparel findings; T-shirt printing; garment printing;
          direct-to-garment printing; direct-to-film printing; automotive fabric trim; automotive headliners;
          sun visor covers; bias binding; shoulder pads; waistbands; garment linings; pocket linings;
          collar interlinings; hat sweatbands; luggage linings; fabric piping; furniture trimmings; ribbon bows;
          apparel trims; bias tape; bra cups; coat fronts; cap visors; tassels; rosettes; rhinestone trim;
          textile heat transfers; printed ribbons; seam binding; carpet binding; printed care labels
      - code: 2397
        title: Schiffli Machine Embroideries
        type: manufacturing
        naics: [313220]
        terms: >-
          Schiffli embroidery; embroidered lace; embroidered fabric; eyelet fabric; guipure lace; Venise lace;
          allover embroidery; embroidered edgings; embroidered tulle; broderie anglaise; Schiffli emblems;
          embroidered trims; lace motifs; embroidered galloons; chemical lace
      - code: 2399
        title: Fabricated Textile Products, Not Elsewhere Classified
        type: manufacturing
        naics: [314999, 336360, 315990, 315210]
        terms: >-
          flags; fabric banners; sleeping bags; contract sewing; industrial sewing; seat belts; car seat covers;
          parachutes; pennants; bunting; hammocks; horse blankets; saddle pads; cloth diapers; cloth badges;
          military insignia; lanyards; tie-down straps; ratchet straps; webbing slings; tow straps; moving blankets;
          pet beds; nylon dog leashes; baby carriers; windsocks; tire covers; wiping rags; mosquito nets; sewn products;
          feather flags; national flags; boat flags; garden flags; car covers; motorcycle covers; steering wheel covers;
          cargo straps; luggage straps; round slings; aircraft seat belts; paragliders; cargo parachutes; fly masks;
          nylon horse halters; pet clothing; pet harnesses; baby slings; stroller footmuffs; epaulets;
          fabric wristbands; shop towels; insulated pallet covers
