code: 39
title: Miscellaneous Manufacturing Industries
groups:
  - code: 391
    title: Jewelry, Silverware, and Plated Ware
    industries:
      - code: 3911
        title: Jewelry, Precious Metal
        type: manufacturing
        naics: [339910]
        terms: >-
          jewelry; fine jewelry; gold jewelry; sterling silver jewelry; platinum jewelry; diamond jewelry;
          gemstone jewelry; pearl jewelry; lab-grown diamond jewelry; gold-filled jewelry; bridal jewelry;
          engagement rings; wedding bands; diamond rings; signet rings; class rings; championship rings; necklaces;
          gold chains; pendants; lockets; earrings; bracelets; bangles; gold charms; gold anklets; gold brooches;
          precious metal cuff links; precious metal tie clips; precious metal watch bands; precious metal medals;
          precious metal rosaries; ring mountings; silver cigarette cases; custom jewelry; goldsmiths; rings;
          gold rings; silver rings; gold necklaces; gold earrings; gold bracelets; silver jewelry; silver chains;
          white gold jewelry; vermeil jewelry; jade jewelry; amber jewelry; turquoise jewelry; moissanite jewelry;
          pearl necklaces; tennis bracelets; eternity rings; stud earrings; hoop earrings; birthstone jewelry;
          religious jewelry; gold nose rings; precious metal money clips
      - code: 3914
        title: Silverware, Plated Ware, and Stainless Steel Ware
        type: manufacturing
        naics: [339910, 332215]
        terms: >-
          silverware; flatware; hollowware; trophies; stainless steel flatware; sterling silver flatware;
          silver-plated flatware; gold-plated flatware; table cutlery; spoons; table forks; table knives;
          serving utensils; carving sets; cake servers; silver trays; silver tea sets; silver bowls;
          silver candlesticks; silver picture frames; silver baby cups; napkin rings; stainless steel serveware;
          stainless steel ice buckets; pewterware; pewter tankards; trophy cups; chalices; communion ware; silversmiths;
          stainless steel tableware; cutlery sets; teaspoons; soup spoons; dessert forks; butter knives; fish servers;
          ladles; sugar tongs; silver-plated ware; nickel silver ware; silver platters; silver goblets; silver pitchers;
          silver vases; candelabras; stainless steel trays; stainless steel dishes; stainless steel teapots;
          gravy boats; cocktail shakers; hip flasks; pewter goblets; souvenir spoons; ecclesiastical ware; menorahs
      - code: 3915
        title: Jewelers' Findings and Materials, and Lapidary Work
        type: manufacturing
        naics: [339910, 334519]
        terms: >-
          jewelry findings; diamond cutting; gemstone cutting; lapidary work; polished diamonds; cut gemstones;
          faceted stones; cabochons; gemstone beads; polished lab-grown diamonds; cut synthetic gemstones;
          cubic zirconia stones; diamond polishing; gem engraving; pearl drilling; stone setting; jewelry castings;
          jewelry settings; bezels; ring shanks; ring blanks; jewelry clasps; jump rings; ear wires; earring posts;
          earring backs; pendant bails; head pins; pin backs; unfinished jewelry chain; jewel bearings; watch jewels;
          loose diamonds; loose gemstones; precious stones; semiprecious stones; cut rubies; cut sapphires;
          cut emeralds; polished opals; polished jade; moissanite stones; tumbled stones; cameos; drilled pearls;
          lobster clasps; crimp beads; bead caps; silver beads; earring hooks; jewelry wire; jewelry solder;
          diamond styli
  - code: 393
    title: Musical Instruments
    industries:
      - code: 3931
        title: Musical Instruments
        type: manufacturing
        naics: [339992]
        terms: >-
          musical instruments; guitars; pianos; drums; acoustic guitars; electric guitars; bass guitars; ukuleles;
          banjos; mandolins; violins; violas; cellos; double basses; harps; grand pianos; upright pianos;
          digital pianos; electronic keyboards; synthesizers; MIDI controllers; pipe organs; electronic organs;
          harpsichords; accordions; harmonicas; brass instruments; trumpets; trombones; French horns; tubas;
          woodwind instruments; saxophones; clarinets; flutes; oboes; bassoons; bagpipes; percussion instruments;
          drum kits; electronic drums; cymbals; marimbas; xylophones; handbells; drumsticks; drumheads; guitar strings;
          guitar pickups; guitar picks; violin bows; instrument reeds; instrument mouthpieces; music stands; luthiers;
          string instruments; wind instruments; band instruments; classical guitars; steel guitars; lutes; ouds; sitars;
          zithers; dulcimers; fiddles; player pianos; harmoniums; concertinas; melodicas; cornets; bugles; euphoniums;
          sousaphones; piccolos; recorder flutes; ocarinas; pan flutes; snare drums; bass drums; timpani; bongos;
          congas; djembes; cajons; tablas; steel pans; tambourines; maracas; castanets; gongs; glockenspiels;
          vibraphones; kalimbas; singing bowls; carillons; drum machines; drum pedals; guitar effects pedals; capos;
          guitar necks; tuning pegs; violin strings; piano actions; piano hammers; organ pipes; metronomes;
          instrument tuners
  - code: 394
    title: Dolls, Toys, Games and Sporting and Athletic Goods
    industries:
      - code: 3942
        title: Dolls and Stuffed Toys
        type: manufacturing
        naics: [339930]
        terms: >-
          dolls; stuffed animals; plush toys; action figures; teddy bears; soft toys; baby dolls; fashion dolls;
          rag dolls; porcelain dolls; vinyl dolls; collectible dolls; ball-jointed dolls; reborn dolls; talking dolls;
          miniature dolls; character plush; plush mascots; plush keychains; weighted stuffed animals;
          interactive plush toys; hand puppets; doll clothes; doll accessories; doll parts; doll wigs; stuffed toys;
          cloth dolls; plastic dolls; wooden dolls; nesting dolls; costume dolls; finger puppets; bobbleheads;
          vinyl figures; anime figures; crocheted toys; bean bag toys; doll shoes; doll eyes
      - code: 3944
        title: Games, Toys, and Children's Vehicles, Except Dolls and Bicycles
        type: manufacturing
        naics: [339930, 336991]
        terms: >-
          toys; board games; jigsaw puzzles; games; educational toys; STEM toys; wooden toys; plastic toys;
          electronic toys; infant toys; baby rattles; stacking toys; shape sorters; pull toys; bath toys; sensory toys;
          fidget toys; wind-up toys; musical toys; building blocks; construction toy sets; magnetic building tiles;
          toy cars; toy trucks; die-cast models; toy trains; model railroads; slot cars; radio-controlled cars;
          model airplanes; toy drones; toy boats; toy robots; model kits; model rockets; hobby kits; craft kits;
          science kits; chemistry sets; paint-by-number kits; toy slime; play dough; dollhouses; dollhouse furniture;
          doll strollers; play kitchens; toy tea sets; toy tools; playsets; toy soldiers; toy guns; water guns;
          foam dart blasters; bubble toys; sand toys; kites; yo-yos; spinning tops; marbles; flying discs;
          tabletop games; party games; card games; role-playing games; gaming miniatures; chess sets; checkers;
          backgammon sets; dominoes; mahjong sets; dice; poker chips; bingo sets; darts; dartboards; puzzle cubes;
          brain teasers; video game consoles; handheld electronic games; game controllers; ride-on toys;
          children's tricycles; balance bikes; kick scooters; pedal cars; children's wagons; children's sleds;
          rocking horses; baby strollers; baby carriages; baby walkers; puzzles; children's toys; baby toys;
          preschool toys; outdoor toys; beach toys; water toys; inflatable toys; tin toys; battery-operated toys;
          remote control toys; RC helicopters; toy vehicles; toy airplanes; toy animals; toy dinosaurs; toy swords;
          cap guns; toy phones; toy doctor kits; toy musical instruments; toy balls; capsule toys; squishy toys;
          crib mobiles; baby play gyms; activity cubes; alphabet blocks; magnetic drawing boards; 3D puzzles;
          kaleidoscopes; pinwheels; play hoops; pogo sticks; hobby horses; play tunnels; ball pits;
          children's playhouses; marble runs; bead kits; ship models; scale models; electric ride-on cars; swing cars;
          prams; pushchairs; electronic games; chess pieces; Go sets; cribbage boards; carrom boards; tile games;
          game pieces; electronic dartboards
      - code: 3949
        title: Sporting and Athletic Goods, Not Elsewhere Classified
        type: manufacturing
        naics: [339920]
        terms: >-
          sporting goods; fitness equipment; sports equipment; fishing tackle; golf clubs; playground equipment;
          gym equipment; treadmills; exercise bikes; elliptical trainers; rowing machines; strength training machines;
          weight benches; power racks; dumbbells; barbells; kettlebells; weight plates; resistance bands; jump ropes;
          yoga mats; Pilates reformers; gymnastics equipment; gym mats; trampolines; swing sets; playground slides;
          climbing walls; rock climbing gear; trekking poles; golf balls; golf bags; golf shafts; golf tees;
          golf push carts; baseball bats; baseballs; softballs; baseball gloves; pitching machines; batting cages;
          footballs; football helmets; shoulder pads; basketballs; basketball hoops; soccer balls; soccer goals;
          shin guards; volleyballs; sports nets; cricket bats; lacrosse sticks; hockey sticks; hockey pucks; ice skates;
          roller skates; inline skates; skateboards; bicycle helmets; athletic mouthguards; protective sports pads;
          tennis rackets; tennis balls; pickleball paddles; badminton rackets; squash rackets; table tennis equipment;
          billiard tables; pool cues; bowling balls; bowling alley equipment; boxing gloves; punching bags;
          martial arts equipment; fencing swords; track and field equipment; skis; ski bindings; snowboards; snowshoes;
          toboggans; surfboards; stand-up paddleboards; wakeboards; water skis; sailboards; scuba gear; snorkels;
          swim fins; diving boards; above-ground swimming pools; fishing rods; fishing reels; fishing lures; fishhooks;
          fishing flies; tackle boxes; archery bows; crossbows; arrows; shooting targets; clay pigeons; hunting decoys;
          game calls; tree stands; hunting blinds; croquet sets; cornhole boards; exercise equipment;
          athletic equipment; sports balls; stair climbers; home gyms; cable machines; Smith machines; pull-up bars;
          ab rollers; medicine balls; exercise balls; foam rollers; hand grippers; ankle weights; weightlifting belts;
          aerobic steps; vibration plates; yoga blocks; balance beams; parallel bars; pommel horses; wrestling mats;
          boxing rings; hurdles; javelins; discuses; shot puts; starting blocks; vaulting poles; rugby balls; handballs;
          cricket balls; cricket pads; field hockey sticks; hockey helmets; goalkeeper gloves; batting helmets;
          catchers' masks; baseball bases; backboards; blocking sleds; tennis nets; volleyball nets; racket strings;
          padel rackets; shuttlecocks; table tennis tables; ping-pong balls; tennis ball machines; putters;
          golf club heads; golf grips; golf gloves; putting mats; golf simulators; pool tables; snooker tables;
          billiard balls; billiard chalk; foosball tables; air hockey tables; shuffleboard tables; bowling pins;
          pinsetters; bocce sets; curling stones; ski poles; ski helmets; riding helmets; longboards; skateboard decks;
          bodyboards; kiteboards; diving masks; diving regulators; spearguns; kickboards; pool lane lines; fishing gear;
          fishing floats; sinkers; soft baits; landing nets; rod holders; ice augers; crab traps; compound bows;
          quivers; broadheads; archery targets; clay target throwers; paintball equipment; ice axes; crampons;
          climbing harnesses; seesaws; jungle gyms; spring riders; sandboxes; outdoor fitness equipment; bounce houses
  - code: 395
    title: Pens, Pencils, and Other Artists' Materials
    industries:
      - code: 3951
        title: Pens, Mechanical Pencils, and Parts
        type: manufacturing
        naics: [339940]
        terms: >-
          pens; markers; mechanical pencils; writing instruments; ballpoint pens; gel pens; rollerball pens;
          fountain pens; felt-tip pens; fineliners; brush pens; calligraphy pens; technical pens; erasable pens;
          multicolor pens; stylus pens; promotional pens; permanent markers; dry erase markers; paint markers;
          washable markers; highlighters; pen refills; fountain pen cartridges; pen nibs; ballpoint tips; pen barrels;
          pen clips; pen and pencil sets; ball pens; marker pens; whiteboard markers; sign pens; art markers;
          fabric markers; chalk markers; surgical skin markers; metal pens; plastic pens; desk pen sets; dip pens;
          clutch pencils; pen parts
      - code: 3952
        title: Lead Pencils, Crayons, and Artists' Materials
        type: manufacturing
        naics: [339940, 325998, 337127]
        terms: >-
          art supplies; pencils; crayons; artists' paints; graphite pencils; colored pencils; carpenter pencils;
          charcoal pencils; grease pencils; pencil leads; wax crayons; lumber crayons; chalk; sidewalk chalk;
          tailors' chalk; soft pastels; oil pastels; drawing charcoal; artists' oil paints; artists' acrylic paints;
          watercolors; gouache; tempera paints; finger paints; gesso; painting mediums; drawing inks; India ink;
          artists' brushes; artists' airbrushes; artists' canvas; stretched canvases; canvas panels; stretcher bars;
          easels; artists' palettes; palette knives; modeling clay; sculpting tools; pyrography supplies;
          drawing boards; drafting tables; tracing cloth; lead pencils; wooden pencils; golf pencils;
          watercolor pencils; blackboard chalk; pastels; artists' materials; poster paints; fabric paints; glass paints;
          china paints; face paints; paint sets; artists' varnishes; artists' fixatives; calligraphy inks;
          calligraphy brushes; blending stumps; polymer clay; air-dry clay; sketch boxes; artists' manikins;
          linocut tools
      - code: 3953
        title: Marking Devices
        type: manufacturing
        naics: [339940]
        terms: >-
          rubber stamps; marking devices; stencils; self-inking stamps; pre-inked stamps; date stamps; numbering stamps;
          signature stamps; address stamps; inspection stamps; craft stamps; notary seals; corporate seals;
          seal embossers; wax seal stamps; stamp pads; ink pads; steel hand stamps; letter and number punches;
          marking dies; steel type; type holders; marking hammers; roll marking dies; hot stamping dies; branding irons;
          interlocking stencils; pavement marking stencils; stencil cutting machines; textile marking stamps;
          marking stamps; hand stamps; office stamps; daters; clear stamps; roller stamps; name seals; embossing seals;
          fingerprint pads; alphabet stencils; wall stencils; shipping stencils; log marking hammers;
          livestock tattooers
      - code: 3955
        title: Carbon Paper and Inked Ribbons
        type: manufacturing
        naics: [339940]
        terms: >-
          printer ribbons; carbon paper; inked ribbons; typewriter ribbons; ribbon cartridges; dot matrix ribbons;
          line printer ribbons; cash register ribbons; calculator ribbons; time clock ribbons; check writer ribbons;
          thermal transfer ribbons; barcode printer ribbons; wax ribbons; resin ribbons; wax-resin ribbons;
          ID card printer ribbons; nylon printer ribbons; carbon film ribbons; MICR ribbons; one-time carbon paper;
          pencil carbon paper; duplicator stencil paper; spirit duplicator masters; tattoo transfer paper; ink ribbons;
          ink rollers; fabric printer ribbons; correctable film ribbons; hot stamp coding ribbons;
          dressmakers' carbon paper; mimeograph stencils
  - code: 396
    title: Costume Jewelry, Costume Novelties, Buttons, and Miscellaneous Notions, Except Precious Metal
    industries:
      - code: 3961
        title: Costume Jewelry and Costume Novelties, Except Precious Metal
        type: manufacturing
        naics: [339910, 339993]
        terms: >-
          costume jewelry; fashion jewelry; imitation jewelry; gold-plated jewelry; stainless steel jewelry;
          brass jewelry; pewter jewelry; beaded jewelry; rhinestone jewelry; crystal jewelry; enamel jewelry;
          acrylic jewelry; children's jewelry; body jewelry; fashion earrings; fashion necklaces; fashion bracelets;
          fashion rings; charm bracelets; chokers; anklets; brooches; lapel pins; enamel pins; cuff links; tie clips;
          tiaras; imitation pearls; rosaries; base metal watch bands; metal key chains; bag charms; compact cases;
          artificial jewelry; fashion accessories; silver-plated jewelry; alloy jewelry; titanium jewelry;
          tungsten rings; copper bracelets; wooden jewelry; shell jewelry; resin jewelry; glass bangles;
          leather bracelets; friendship bracelets; bead necklaces; clip-on earrings; nose studs; toe rings; hatpins;
          scarf pins; prayer beads; key chains; money clips; pill boxes
      - code: 3965
        title: Fasteners, Buttons, Needles, and Pins
        type: manufacturing
        naics: [339993]
        terms: >-
          zippers; buttons; snap fasteners; hook and loop fasteners; sewing needles; garment fasteners; sewing notions;
          metal zippers; coil zippers; molded zippers; invisible zippers; waterproof zippers; zipper sliders;
          zipper pulls; shirt buttons; jeans buttons; shell buttons; covered buttons; toggle buttons; button blanks;
          press studs; magnetic snaps; hooks and eyes; garment eyelets; garment grommets; jeans rivets; belt buckles;
          shoe buckles; side release buckles; strap adjusters; cord locks; suspender clips; sewing machine needles;
          knitting machine needles; knitting needles; crochet hooks; embroidery needles; safety pins; straight pins;
          hairpins; bobby pins; slide fasteners; nylon zippers; zipper chain; plastic buttons; metal buttons;
          wooden buttons; horn buttons; uniform buttons; snap buttons; collar studs; snap tape; hook and loop tape;
          buckles; trouser hooks; bra hooks; bra rings and sliders; shoe eyelets; cord ends; needles; darning needles;
          upholstery needles; felting needles; tufting needles; pins; dressmaker pins; kilt pins; needle threaders;
          thimbles
  - code: 399
    title: Miscellaneous Manufacturing Industries
    industries:
      - code: 3991
        title: Brooms and Brushes
        type: manufacturing
        naics: [339994]
        terms: >-
          brushes; brooms; paintbrushes; industrial brushes; toothbrushes; paint rollers; paint roller covers;
          paint pads; push brooms; corn brooms; whisk brooms; angle brooms; street sweeper brooms; scrub brushes;
          toilet brushes; dish brushes; bottle brushes; grill brushes; dusting brushes; clothes brushes; shoe brushes;
          car wash brushes; floor machine brushes; wire brushes; wire wheel brushes; cup brushes; strip brushes;
          cylinder brushes; twisted-in-wire brushes; tube cleaning brushes; conveyor cleaning brushes;
          deburring brushes; chimney brushes; gun cleaning brushes; hairbrushes; makeup brushes; mascara wands;
          shaving brushes; nail brushes; interdental brushes; pet grooming brushes; household brushes; cleaning brushes;
          floor brushes; deck brushes; hand brushes; dustpan and brush sets; plastic brooms; coconut brooms;
          grass brooms; broom heads; cobweb brushes; window brushes; pool brushes; snow brushes; lint brushes;
          bath brushes; facial brushes; denture brushes; bamboo toothbrushes; eyebrow brushes; nail polish brushes;
          hair dye brushes; pastry brushes; test tube brushes; chip brushes; foam brushes; masonry brushes;
          wallpaper brushes; roller frames; abrasive nylon brushes; disc brushes; antistatic brushes; sweeper brushes;
          horse brushes
      - code: 3993
        title: Signs and Advertising Specialties
        type: manufacturing
        naics: [339950, 323113]
        terms: >-
          signs; advertising specialties; electric signs; signage; sign shops; neon signs; LED signs; channel letters;
          dimensional letters; light box signs; pylon signs; monument signs; billboards; digital billboards;
          electronic message centers; digital signage; scoreboards; menu boards; marquees; architectural signage;
          wayfinding signs; ADA signs; building directories; traffic signs; street name signs; safety signs; yard signs;
          real estate signs; sidewalk signs; magnetic signs; engraved signs; carved wood signs; metal signs;
          acrylic signs; nameplates; vinyl banners; banner stands; vehicle wraps; window graphics;
          point-of-purchase displays; trade show displays; exhibit booths; advertising inflatables;
          promotional products; advertising novelties; imprinted giveaways; sign boards; road signs; illuminated signs;
          exit signs; storefront signs; door signs; parking signs; construction signs; warning signs; plastic signs;
          enamel signs; tin signs; braille signs; house numbers; sign letters; sign blanks; letter boards;
          LED display screens; LED video walls; variable message signs; radar speed signs; gas price signs;
          destination signs; scrolling signs; light boxes; roll-up banners; pop-up displays; poster stands; snap frames;
          counter displays; window displays; name badges; promotional gifts; corporate gifts; advertising magnets
      - code: 3995
        title: Burial Caskets
        type: manufacturing
        naics: [339995]
        terms: >-
          caskets; coffins; burial caskets; steel caskets; stainless steel caskets; bronze caskets; copper caskets;
          hardwood caskets; wood veneer caskets; pine coffins; cloth-covered caskets; fiberglass caskets;
          wicker coffins; cardboard coffins; biodegradable caskets; cremation caskets; cremation containers;
          oversize caskets; infant caskets; pet caskets; casket shells; casket linings; metal burial vaults;
          fiberglass burial vaults; mortuary shipping cases; wooden coffins; metal caskets; zinc coffins;
          bamboo coffins; rental caskets; casket lids; casket air trays
      - code: 3996
        title: Linoleum, Asphalted-Felt-Base, and Other Hard Surface Floor Coverings, Not Elsewhere Classified
        type: manufacturing
        naics: [326199]
        terms: >-
          linoleum; resilient flooring; vinyl flooring; hard surface floor coverings; linoleum tiles; sheet linoleum;
          battleship linoleum; inlaid linoleum; cork linoleum; sheet vinyl flooring; cushioned vinyl flooring;
          felt-backed vinyl flooring; fiberglass-backed vinyl flooring; homogeneous vinyl flooring;
          heterogeneous vinyl flooring; luxury vinyl tile; luxury vinyl plank; rigid core flooring; SPC flooring;
          peel-and-stick floor tiles; slip-resistant vinyl flooring; static-dissipative vinyl flooring;
          vinyl sports flooring; asphalted felt floor coverings; floorcloths; PVC flooring; vinyl floor tiles;
          vinyl composition tile; WPC flooring; loose lay vinyl flooring; click vinyl flooring; printed linoleum;
          linoleum wall covering
      - code: 3999
        title: Manufacturing Industries, Not Elsewhere Classified
        type: manufacturing
        naics: [339999, 316110, 321999, 325998, 326199, 332215, 332216, 332812, 332999, 335131, 335210, 337127, 339930, 333310]
        terms: >-
          candles; artificial flowers; umbrellas; wigs; pet supplies; scented candles; soy candles; pillar candles;
          taper candles; votive candles; tea lights; birthday candles; church candles; wax melts; artificial plants;
          artificial trees; artificial Christmas trees; artificial fruit; wreaths; garlands; dried flowers;
          preserved flowers; potpourri; Christmas ornaments; Christmas decorations; tinsel; snow globes;
          party novelties; costume masks; magic tricks; souvenirs; figurines; music boxes; hand fans; patio umbrellas;
          beach umbrellas; parasols; walking canes; hairpieces; toupees; hair extensions; false eyelashes; hair nets;
          combs; hair curlers; hair accessories; powder puffs; perfume atomizers; hair clippers; barber chairs;
          salon equipment; shampoo stations; pedicure chairs; massage tables; cigarette lighters; butane lighters;
          matches; tobacco pipes; hookahs; cigarette holders; cigarette filters; electronic cigarettes; vaping devices;
          portable fire extinguishers; slot machines; arcade games; pinball machines; claw machines;
          coin-operated amusement machines; mannequins; dress forms; architectural models; anatomical models;
          display models; world globes; theatrical scenery; stage props; puppets; marionettes; parade floats;
          military insignia; police badges; pinback buttons; award plaques; lamp shades; lamp shade frames;
          processed feathers; down fill; feather dusters; feather boas; fur dressing; fur dyeing; dressed fur pelts;
          dressed bristles; taxidermy forms; pet toys; cat scratching posts; bird feeders; beekeeping supplies;
          honeycomb foundation; embroidery kits; flocking; shell novelties; bone carvings; beaded novelties;
          hydroponic growing kits; tape measures; fly swatters; handicrafts; novelties; gift items; paraffin candles;
          beeswax candles; jar candles; floating candles; citronella candles; memorial candles; flameless candles;
          silk flowers; plastic flowers; artificial hedges; artificial topiaries; silk flower arrangements;
          pressed flowers; Christmas stockings; nativity sets; Halloween decorations; Easter decorations; party favors;
          piñatas; practical joke items; refrigerator magnets; dream catchers; wind chimes; resin figurines;
          folding umbrellas; golf umbrellas; umbrella frames; umbrella handles; walking sticks; human hair; hair wefts;
          lace wigs; synthetic braiding hair; false beards; artificial nails; hair clips; barrettes; headbands;
          hair rollers; eyelash curlers; makeup sponges; beauty salon furniture; salon hood dryers; manicure tables;
          tanning beds; tattoo machines; lighters; disposable lighters; utility lighters; lighter flints;
          safety matches; matchbooks; smoking accessories; pipe cleaners; cigar cutters; herb grinders;
          cigarette rolling devices; vape pens; fire extinguishers; fire blankets; gaming machines; roulette wheels;
          casino tables; kiddie rides; display busts; CPR manikins; model skeletons; teaching models; educational aids;
          abacuses; stage scenery; badges; medals; challenge coins; regalia; feathers; ostrich plumes; goose down;
          duck down; hog bristles; dressed horsehair; horn crafts; sequins; glitter; cat trees; dog toys; pet feeders;
          cat litter boxes; aquarium ornaments; bee smokers; hive frames
