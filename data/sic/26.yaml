code: 26
title: Paper and Allied Products
groups:
  - code: 261
    title: Pulp Mills
    industries:
      - code: 2611
        title: Pulp Mills
        type: manufacturing
        naics: [322110, 322120, 322130]
        terms: >-
          wood pulp; pulp mills; market pulp; paper pulp; kraft pulp; bleached softwood pulp; bleached hardwood pulp;
          unbleached kraft pulp; eucalyptus pulp; sulfite pulp; chemical pulp; mechanical pulp; thermomechanical pulp;
          dissolving pulp; fluff pulp; deinked pulp; recycled fiber pulp; cotton linter pulp; bamboo pulp; bagasse pulp;
          straw pulp; pulp; cellulose pulp; soda pulp; groundwood pulp; semichemical pulp; chemi-thermomechanical pulp;
          rag pulp; abaca pulp; hemp pulp; rayon-grade pulp; pulp sheets; nanocellulose
  - code: 262
    title: Paper Mills
    industries:
      - code: 2621
        title: Paper Mills
        type: manufacturing
        naics: [322120]
        terms: >-
          paper; paper mills; printing paper; newsprint; kraft paper; writing paper; copy paper; bond paper;
          offset paper; book paper; uncoated freesheet; woodfree paper; machine-coated paper; magazine paper;
          groundwood paper; supercalendered paper; text and cover paper; bristol paper; tissue parent rolls;
          toweling base paper; sack kraft paper; greaseproof paper; glassine paper; vegetable parchment;
          filter base paper; cigarette base paper; security paper; banknote paper; cotton rag paper; watercolor paper;
          handmade paper; recycled paper; blotting paper; decor base paper; capacitor paper; building paper;
          dry roofing felt; specialty papers; A4 paper; printer paper; photocopy paper; art paper;
          lightweight coated paper; cardstock; construction paper; drawing paper; tracing paper; ledger paper;
          onionskin paper; Bible paper; directory paper; manifold paper; manila paper; envelope paper; poster paper;
          machine-glazed paper; butcher paper; bag paper; tea bag paper; plug wrap paper; saturating kraft;
          electrical insulating paper; cable paper; wallpaper base; photographic base paper; thermal base paper;
          carbonizing tissue; rice paper sheets; mulberry paper; cellulose wadding; sheathing paper; stocklot paper
  - code: 263
    title: Paperboard Mills
    industries:
      - code: 2631
        title: Paperboard Mills
        type: manufacturing
        naics: [322130]
        terms: >-
          paperboard; containerboard; boxboard; paperboard mills; linerboard; kraftliner; testliner; white top liner;
          corrugating medium; fluting paper; folding boxboard; solid bleached sulfate board;
          coated unbleached kraft board; coated recycled board; uncoated recycled board; chipboard; greyboard;
          duplex board; cardboard; binder's board; coreboard; cupstock; liquid packaging board; pressboard;
          gypsum facing paper; ivory board; triplex board; white-lined chipboard; kraft board; bleached board;
          clay-coated board; carton board; milk carton board; newsboard; millboard; tagboard; matrix board; shoe board;
          leatherboard; transformer board; tube stock
  - code: 265
    title: Paperboard Containers and Boxes
    industries:
      - code: 2652
        title: Setup Paperboard Boxes
        type: manufacturing
        naics: [322219]
        terms: >-
          rigid boxes; setup boxes; rigid gift boxes; luxury packaging boxes; magnetic closure boxes;
          two-piece rigid boxes; paper-wrapped boxes; rigid drawer boxes; shoulder neck boxes; presentation boxes;
          paperboard jewelry boxes; rigid candy boxes; rigid perfume boxes; hat boxes; board game boxes; slipcases;
          paperboard filing boxes; metal-edge archival boxes; gift boxes; paperboard shoe boxes; paperboard watch boxes;
          chocolate boxes; book-style boxes; round paperboard boxes; stationery boxes; collapsible rigid boxes
      - code: 2653
        title: Corrugated and Solid Fiber Boxes
        type: manufacturing
        naics: [322211]
        terms: >-
          corrugated boxes; cardboard boxes; shipping cartons; boxes; shipping boxes; corrugated packaging;
          cardboard shipping cartons; regular slotted cartons; die-cut corrugated boxes; mailer boxes; moving boxes;
          printed corrugated boxes; double-wall boxes; triple-wall boxes; gaylord boxes; corrugated bulk bins;
          waxed produce boxes; pizza boxes; corrugated trays; shelf-ready packaging; corrugated displays;
          cardboard point-of-purchase displays; corrugated sheets; corrugated pads; box partitions;
          single-face corrugated rolls; solid fiber boxes; corrugated pallets; fiber slip sheets; litho-laminated boxes;
          subscription boxes; box plants; cartons; carton boxes; master cartons; corrugated board; corrugated cardboard;
          wardrobe boxes; file storage boxes; corrugated bin boxes; telescoping boxes; five-panel folders; book mailers;
          wine shippers; hazmat boxes; fruit cartons; flower shipping boxes; octabins; layer pads; bag-in-box cartons;
          corrugated dividers
      - code: 2655
        title: Fiber Cans, Tubes, Drums, and Similar Products
        type: manufacturing
        naics: [322219]
        terms: >-
          paper tubes; fiber drums; composite cans; cardboard tubes; paper cores; mailing tubes; spiral-wound tubes;
          convolute tubes; tape cores; film cores; carpet cores; textile cones; paper bobbins; fiber spools;
          paper canisters; fiber cans; paper tube packaging; push-up paper tubes; concrete form tubes;
          fiber caulk cartridges; fiber ammunition containers; vulcanized fiber containers; paper cones; yarn tubes;
          poster tubes; shipping tubes; paperboard drums; toilet roll cores; label cores; paperboard reels;
          ribbon spools; paper coil forms; fireworks tubes; composite snack cans
      - code: 2656
        title: Sanitary Food Containers, Except Folding
        type: manufacturing
        naics: [322219]
        terms: >-
          paper cups; paper plates; milk cartons; paper food containers; disposable coffee cups; paper cold cups;
          paper cone cups; paper portion cups; paper bowls; paper straws; paper soup containers; ice cream tubs;
          popcorn buckets; paper food trays; ovenable paperboard trays; gable-top cartons; aseptic cartons;
          juice cartons; paper cup lids; paper cutlery; compostable paper cups; paper tableware; paper dishes;
          paper lunch boxes; paper salad bowls; paper ice cream cups; paper yogurt cups; paper noodle cups;
          paper medicine cups; paper food boats; paper spoons; beverage cartons; paper cup blanks; paper bottles
      - code: 2657
        title: Folding Paperboard Boxes, Including Sanitary
        type: manufacturing
        naics: [322212]
        terms: >-
          folding cartons; paperboard boxes; printed cartons; retail product boxes; tuck-end boxes; auto-bottom boxes;
          window cartons; carton sleeves; cereal boxes; frozen food cartons; bakery boxes; cake boxes; takeout boxes;
          paper food pails; paperboard clamshells; pharmaceutical cartons; cosmetic cartons; cigarette cartons;
          beverage carriers; six-pack carriers; pillow boxes; gable boxes; folding gift boxes; blister cards;
          counter display cartons; color printed boxes; medicine boxes; toothpaste cartons; soap cartons;
          detergent cartons; tea cartons; butter cartons; ice cream cartons; tissue cartons; doughnut boxes;
          burger boxes; french fry cartons; popcorn boxes; apparel boxes; header cards
  - code: 267
    title: Converted Paper and Paperboard Products, Except Containers and Boxes
    industries:
      - code: 2671
        title: Packaging Paper and Plastics Film, Coated and Laminated
        type: manufacturing
        naics: [322220, 326112]
        terms: >-
          flexible packaging; laminated packaging film; coated packaging paper; printed rollstock; barrier films;
          lidding film; food packaging film; metallized packaging film; form-fill-seal film; flow wrap film;
          retort laminates; medical packaging film; heat-seal coated paper; cold-seal packaging; poly-coated paper;
          extrusion-coated paper; waxed packaging paper; freezer paper; bread wrappers; candy wrappers;
          sandwich wrap paper; ream wrap; VCI paper; waterproof wrapping paper; aluminum laminated film;
          PVDC-coated film; pouch film; sachet film; twist wrap; butter wrappers; soap wrappers; gum wrappers;
          blister lidding; tube laminates; sterilization packaging paper; cheese wrap; deli paper; oiled wrapping paper;
          reinforced kraft wrap
      - code: 2672
        title: Coated and Laminated Paper, Not Elsewhere Classified
        type: manufacturing
        naics: [322220]
        terms: >-
          adhesive tape; pressure-sensitive label stock; coated paper; tape; packing tape; carton sealing tape;
          masking tape; duct tape; double-sided tape; transparent tape; painter's tape; gaffer tape; filament tape;
          foam tape; foil tape; adhesive transfer tape; polyimide tape; floor marking tape; gummed paper tape;
          washi tape; blank labels; direct thermal labels; thermal transfer labels; self-adhesive paper; gummed paper;
          release liners; silicone-coated paper; thermal paper; carbonless paper; inkjet photo paper; sublimation paper;
          heat transfer paper; metallized paper; laminated paper; wax paper; baking parchment paper; flypaper;
          BOPP tape; cellophane tape; stationery tape; strapping tape; kraft paper tape; water-activated tape;
          cloth tape; vinyl tape; splicing tape; mounting tape; anti-slip tape; reflective tape; tamper-evident tape;
          autoclave tape; adhesive tape jumbo rolls; sticker paper; shipping labels; address labels;
          self-adhesive vinyl; shelf liner paper; cast-coated paper; fax paper; holographic paper; flock paper;
          decal paper; resin-impregnated paper
      - code: 2673
        title: Plastics, Foil, and Coated Paper Bags
        type: manufacturing
        naics: [326111, 322220]
        terms: >-
          plastic bags; poly bags; trash bags; stand-up pouches; garbage bags; can liners; plastic shopping bags;
          T-shirt bags; produce bags; zipper bags; resealable bags; freezer bags; sandwich bags; bread bags; ice bags;
          wicketed bags; cellophane bags; foil bags; foil pouches; spouted pouches; retort pouches; vacuum pouches;
          coffee bags; poly mailers; plastic garment bags; anti-static bags; biohazard bags; tamper-evident bags;
          compostable bags; pet waste bags; drum liners; heavy-duty plastic sacks; coated paper bags; waxed paper bags;
          polyethylene bags; polypropylene bags; HDPE bags; LDPE bags; PVC bags; carrier bags; bin liners; refuse sacks;
          drawstring trash bags; die-cut handle bags; gusseted bags; flat-bottom pouches; shrink bags; oven bags;
          courier bags; coin deposit bags; specimen bags; autoclave bags; patient belongings bags; dry cleaning bags;
          newspaper bags; mattress bags; pallet covers; box liners; moisture barrier bags; vacuum storage bags;
          plastic grow bags; microwave popcorn bags; airsickness bags
      - code: 2674
        title: Uncoated Paper and Multiwall Bags
        type: manufacturing
        naics: [322220]
        terms: >-
          paper bags; multiwall paper sacks; paper shopping bags; kraft paper bags; paper grocery bags;
          paper lunch bags; paper merchandise bags; twisted handle bags; paper gift bags; paper takeout bags;
          paper bakery bags; glassine bags; paper wine bags; pharmacy bags; cement sacks; flour bags; paper feed sacks;
          paper valve bags; pinch-bottom bags; sewn open-mouth bags; paper yard waste bags; paper shipping sacks;
          paper sacks; paper carrier bags; paper sugar bags; paper potato sacks; paper charcoal bags; paper seed bags;
          paper bread bags; paper candy bags; paper popcorn bags; fruit protection bags; paper vacuum cleaner bags
      - code: 2675
        title: Die-Cut Paper and Paperboard and Cardboard
        type: manufacturing
        naics: [322230, 322299, 322220]
        terms: >-
          file folders; die-cut paperboard; index cards; manila folders; hanging file folders; presentation folders;
          expanding files; index dividers; file guides; report covers; blank time cards; poster board; mat board;
          photo mounts; laminated cardboard; pasted chipboard; cardboard cutouts; cardboard inserts; cake boards;
          paperboard cap liners; paperboard coasters; die-cut paper stencils; garment backing boards; paper die cutting;
          folders; pocket folders; classification folders; medical chart folders; file jackets; binder tabs;
          library catalog cards; tabulating cards; jacquard cards; paperboard letters; jewelry display cards;
          cake circles; milk bottle paper caps; egg case fillers; collar supports
      - code: 2676
        title: Sanitary Paper Products
        type: manufacturing
        naics: [322291]
        terms: >-
          toilet paper; paper towels; disposable diapers; facial tissues; paper napkins; bath tissue; jumbo roll tissue;
          kitchen roll towels; multifold hand towels; center-pull towels; industrial paper wipers; cocktail napkins;
          pocket tissues; diapers; baby diapers; disposable training pants; adult diapers; incontinence pads;
          disposable underpads; sanitary napkins; menstrual pads; panty liners; tampons; feminine hygiene products;
          paper toilet seat covers; exam table paper; puppy pads; tissue paper; toilet tissue; napkins; serviettes;
          dinner napkins; dispenser napkins; airlaid napkins; hardwound roll towels; C-fold towels; paper handkerchiefs;
          nappies; swim diapers; incontinence briefs; sanitary pads; maternity pads; nursing pads; paper bibs
      - code: 2677
        title: Envelopes
        type: manufacturing
        naics: [322230]
        terms: >-
          envelopes; business envelopes; mailing envelopes; window envelopes; security-tint envelopes;
          catalog envelopes; booklet envelopes; clasp envelopes; kraft envelopes; manila envelopes; self-seal envelopes;
          invitation envelopes; reply envelopes; remittance envelopes; coin envelopes; interoffice envelopes;
          expansion envelopes; padded envelopes; bubble mailers; rigid mailers; tear-resistant envelopes;
          offering envelopes; airmail envelopes; greeting card envelopes; pay envelopes; seed envelopes;
          drive-up bank envelopes; key card envelopes; X-ray envelopes; courier envelopes; packing list envelopes;
          CD sleeves; red envelopes; string-and-button envelopes
      - code: 2678
        title: Stationery, Tablets, and Related Products
        type: manufacturing
        naics: [322230]
        terms: >-
          notebooks; writing pads; stationery; spiral notebooks; composition books; exercise books; legal pads;
          notepads; memo pads; steno pads; sticky notes; writing tablets; easel pads; sketch pads; graph paper pads;
          loose-leaf filler paper; boxed stationery; letter writing sets; blank note cards; resume paper; desk pads;
          school paper supplies; paper stationery; writing paper pads; flip chart pads; message pads; scratch pads;
          memo cubes; drawing books; sketchbooks; examination blue books; reporter's notebooks; columnar pads;
          correspondence cards; page flags
      - code: 2679
        title: Converted Paper and Paperboard Products, Not Elsewhere Classified
        type: manufacturing
        naics: [322299, 322220, 322230, 322211]
        terms: >-
          converted paper products; molded pulp packaging; wallpaper; gift wrap; paper converting; wall coverings;
          wrapping paper; gift tissue paper; crepe paper; paper streamers; confetti; paper party hats;
          paper party decorations; paper lanterns; paper doilies; paper tablecloths; paper placemats; paper baking cups;
          coffee filters; filter paper; cigarette papers; rolling papers; egg cartons; pulp egg trays;
          molded fiber tableware; bagasse plates; pulp cup carriers; fiber plant pots; receipt paper rolls;
          cash register rolls; adding machine rolls; plotter paper rolls; blank paper tags; shipping tags;
          coin wrappers; paper honeycomb panels; paperboard edge protectors; paper void fill; crinkle paper;
          cellulose insulation; masking paper; paper twine; papier-mache articles; paper slitting and rewinding;
          paper sheeting; paper products; paper handicrafts; wallpaper borders; wall murals; pinatas; paper garlands;
          paper fans; origami paper; cupcake liners; paper cup sleeves; tray liners; paper chef hats;
          paper lollipop sticks; paper ribbon; paper rope; paper bag handles; empty tea bags; cigarette tubes;
          pre-rolled cones; tipping paper; thermal paper rolls; ATM paper rolls; telex rolls; fanfold computer paper;
          chart recorder paper; currency straps; price tags; drywall paper tape; shredded paper filler; honeycomb wrap;
          pulp fruit trays; pulp bedpans; pulp berry baskets; fiber conduit; foil board
