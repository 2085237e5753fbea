code: 28
title: Chemicals and Allied Products
groups:
  - code: 281
    title: Industrial Inorganic Chemicals
    industries:
      - code: 2812
        title: Alkalies and Chlorine
        type: manufacturing
        naics: [325180]
        terms: >-
          caustic soda; chlorine; soda ash; sodium hydroxide; potassium hydroxide; caustic potash; sodium carbonate;
          sodium bicarbonate; potassium carbonate; potassium bicarbonate; liquid chlorine; chlorine gas;
          caustic soda flakes; caustic soda pearls; liquid caustic soda; lye; washing soda; baking soda; alkalis;
          chlor-alkali products; dense soda ash; light soda ash; bicarbonate of soda; sodium sesquicarbonate; sal soda;
          caustic potash flakes; chlorine ton containers
      - code: 2813
        title: Industrial Gases
        type: manufacturing
        naics: [325120]
        terms: >-
          industrial gases; oxygen; nitrogen; argon; hydrogen; helium; carbon dioxide; acetylene; dry ice;
          liquid nitrogen; liquid oxygen; liquid helium; medical oxygen; medical gases; nitrous oxide; neon; krypton;
          xenon; rare gases; specialty gases; calibration gases; welding gases; shielding gas mixtures;
          compressed gases; cryogenic gases; beverage-grade CO2; ultra-high-purity gases; semiconductor gases;
          green hydrogen; air separation gases; liquid argon; liquid hydrogen; liquid carbon dioxide; CO2 gas;
          balloon gas; dry ice pellets; medical air; breathing air; zero air; laser gases; forming gas; carbon monoxide;
          deuterium gas; nitrogen trifluoride; sulfur hexafluoride; modified atmosphere gases
      - code: 2816
        title: Inorganic Pigments
        type: manufacturing
        naics: [325130, 325180]
        terms: >-
          inorganic pigments; titanium dioxide; iron oxide pigments; pigments; zinc oxide; chrome pigments;
          chromium oxide green; chrome yellow; ultramarine blue; Prussian blue; cobalt blue; cadmium pigments;
          mixed metal oxide pigments; bismuth vanadate; lithopone; red lead; litharge; white lead; ochre pigments;
          sienna; umber; metallic pigments; pearlescent pigments; mica pigments; ceramic colors; anticorrosive pigments;
          blanc fixe; bone black; lamp black; phosphorescent pigments; rutile pigment; anatase pigment; red iron oxide;
          yellow iron oxide; black iron oxide; micaceous iron oxide; molybdate orange; zinc chromate;
          strontium chromate; zinc phosphate pigment; lead oxide; vermilion; cerulean blue; manganese violet;
          satin white; bronze pigment powder; glaze stains; concrete pigments
      - code: 2819
        title: Industrial Inorganic Chemicals, Not Elsewhere Classified
        type: manufacturing
        naics: [325180, 331313, 325998, 325130, 211130]
        terms: >-
          inorganic chemicals; sulfuric acid; hydrochloric acid; hydrogen peroxide; catalysts; industrial chemicals;
          muriatic acid; hydrofluoric acid; boric acid; chromic acid; sulfamic acid; oleum; alumina; calcined alumina;
          activated alumina; aluminum hydroxide; aluminum sulfate; alum; aluminum chloride; polyaluminum chloride;
          aluminum fluoride; ferric chloride; ferrous sulfate; activated carbon; silica gel; fumed silica;
          precipitated silica; colloidal silica; synthetic zeolites; molecular sieves; desiccants; sodium silicate;
          sodium sulfate; sodium sulfite; sodium metabisulfite; sodium hydrosulfite; sodium thiosulfate; sodium sulfide;
          sodium chlorate; sodium chlorite; sodium hypochlorite; sodium cyanide; sodium nitrite; sodium fluoride;
          sodium dichromate; sodium percarbonate; sodium tripolyphosphate; trisodium phosphate; refined borax;
          boron compounds; calcium chloride; calcium carbide; calcium hypochlorite; calcium phosphates;
          precipitated calcium carbonate; magnesium sulfate; magnesium chloride; magnesium hydroxide; potassium nitrate;
          potassium permanganate; potassium iodide; potassium sulfate; ammonium chloride; persulfates; perchlorates;
          lithium carbonate; lithium hydroxide; lithium iron phosphate; cathode active materials;
          lithium hexafluorophosphate; cobalt sulfate; nickel sulfate; manganese dioxide; manganese sulfate;
          copper sulfate; zinc sulfate; zinc chloride; barium compounds; strontium carbonate; silver nitrate;
          precious metal compounds; tin compounds; antimony trioxide; molybdates; vanadium pentoxide;
          zirconium compounds; titanium tetrachloride; rare earth oxides; bromine; iodine; fluorine; phosphorus;
          phosphorus trichloride; recovered sulfur; sulfur dioxide; carbon disulfide; hydrazine; chlorine dioxide;
          sodium metal; phosphors; refinery catalysts; enriched uranium; nuclear fuel; radioisotopes; heavy water;
          inorganic reagents; mineral acids; hydrobromic acid; perchloric acid; phosphorous acid; chlorosulfonic acid;
          fluorosilicic acid; hydrogen sulfide; hydrogen cyanide; aluminum oxide; sodium aluminate; synthetic cryolite;
          potash alum; ammonium bicarbonate; ammonium bifluoride; ammonium bromide; ammonium molybdate;
          ammonium paratungstate; ammonium persulfate; sodium bisulfite; sodium bisulfate; sodium bromide;
          sodium nitrate; sodium hydrosulfide; sodium hexametaphosphate; sodium pyrophosphate; disodium phosphate;
          sodium metasilicate; water glass; sodium perborate; sodium borohydride; sodium azide; sodium selenite;
          sodium silicofluoride; Glauber's salt; salt cake; Epsom salt; potassium chloride; potassium chlorate;
          potassium bromide; potassium cyanide; potassium dichromate; potassium ferrocyanide; potassium iodate;
          potassium silicate; monopotassium phosphate; saltpeter; dicalcium phosphate; calcium bromide;
          bleaching powder; magnesium oxide; magnesium carbonate; barium carbonate; barium chloride; barium sulfate;
          strontium nitrate; lithium chloride; lithium bromide; lithium cobalt oxide; cobalt oxide; nickel chloride;
          nickel hydroxide; copper oxide; copper carbonate; copper chloride; ferric sulfate; basic chromium sulfate;
          zinc carbonate; zinc borate; lead nitrate; stannous chloride; bismuth compounds; mercury compounds;
          arsenic trioxide; selenium dioxide; cesium compounds; cerium oxide; yttrium oxide; lanthanum oxide;
          tungsten oxide; molybdenum disulfide; silicon dioxide; silicon tetrachloride; trichlorosilane;
          yellow phosphorus; red phosphorus; phosphorus pentoxide; phosphorus oxychloride; thionyl chloride;
          refined sulfur; hydroxylamine sulfate; calcium metal; stable isotopes; uranium hexafluoride
  - code: 282
    title: Plastics Materials and Synthetic Resins, Synthetic Rubber, Cellulosic and Other Manmade Fibers, Except Glass
    industries:
      - code: 2821
        title: Plastics Materials, Synthetic Resins, and Nonvulcanizable Elastomers
        type: manufacturing
        naics: [325211]
        terms: >-
          plastic resins; polyethylene; polypropylene; polymers; synthetic resins; resins; plastic pellets;
          plastic raw materials; plastics in primary forms; thermoplastics; thermosetting resins; engineering plastics;
          HDPE resin; LDPE resin; LLDPE resin; UHMWPE resin; polyolefins; polypropylene copolymers; PVC resin;
          polyvinyl chloride; CPVC resin; polyvinylidene chloride; polystyrene; high-impact polystyrene;
          expandable polystyrene beads; ABS resin; SAN resin; ASA resin; PET resin; polyethylene terephthalate;
          PETG resin; PBT resin; polycarbonate resin; nylon resin; polyamide resins; acetal resin; polyoxymethylene;
          acrylic resins; PMMA resin; acrylic emulsions; ethylene vinyl acetate; EVOH resin; polyvinyl acetate;
          polyvinyl alcohol; polyvinyl butyral; epoxy resins; unsaturated polyester resins; vinyl ester resins;
          alkyd resins; phenolic resins; urea-formaldehyde resins; melamine resins; amino resins; furan resins;
          polyurethane resins; polyurethane prepolymers; polyurethane dispersions; thermoplastic polyurethane;
          thermoplastic elastomers; silicone resins; fluoropolymers; PTFE resin; PVDF resin; PEEK resin;
          polyphenylene sulfide; polysulfone; polyimide resins; polyetherimide; liquid crystal polymers; ionomers;
          cellulose acetate resin; nitrocellulose resins; hydrocarbon resins; tackifier resins; ion exchange resins;
          superabsorbent polymers; polyacrylamide; bioplastics; polylactic acid; polyhydroxyalkanoates;
          biodegradable polymers; casting resins; UV-curable resins; 3D printing resins; coating resins;
          molding powders; plastic granules; high-density polyethylene; low-density polyethylene;
          linear low-density polyethylene; polypropylene homopolymer; PP resin; general purpose polystyrene;
          acrylonitrile butadiene styrene; PET chips; polyester chips; nylon chips; nylon 6; nylon 66; PVC paste resin;
          chlorinated polyethylene; polyethylene wax; EVA resin; polybutylene; polyphenylene ether; polyethersulfone;
          FEP resin; PFA resin; polyvinylpyrrolidone; carbomer; sodium polyacrylate; styrene acrylic emulsions;
          VAE emulsions; redispersible polymer powder; petroleum resins; coumarone-indene resins; terpene resins;
          maleic resins; rosin esters; ketone resins; novolac resins; melamine molding compound; urea molding compound;
          gelcoats; casein plastics; celluloid; vulcanized fiber; polycaprolactone; PBAT resin
      - code: 2822
        title: Synthetic Rubber (Vulcanizable Elastomers)
        type: manufacturing
        naics: [325212]
        terms: >-
          synthetic rubber; elastomers; styrene-butadiene rubber; SBR; EPDM rubber; nitrile rubber;
          hydrogenated nitrile rubber; butyl rubber; halobutyl rubber; polybutadiene rubber; polyisoprene rubber;
          neoprene; chloroprene rubber; silicone rubber; liquid silicone rubber; fluoroelastomers;
          fluorosilicone rubber; ethylene-propylene rubber; acrylic rubber; polysulfide rubber; epichlorohydrin rubber;
          chlorosulfonated polyethylene; millable urethane rubber; synthetic latex; nitrile latex;
          styrene-butadiene latex; NBR; EPDM; polychloroprene; chlorobutyl rubber; bromobutyl rubber; polyisobutylene;
          styrene-butadiene-styrene rubber; chlorinated rubber; FKM rubber; perfluoroelastomers; silicone gum;
          RTV silicone rubber; neoprene latex; vinyl pyridine latex
      - code: 2823
        title: Cellulosic Manmade Fibers
        type: manufacturing
        naics: [325220]
        terms: >-
          rayon fiber; viscose staple fiber; acetate fiber; cellulosic fibers; regenerated cellulose fibers;
          lyocell fiber; modal fiber; viscose filament yarn; acetate filament yarn; acetate tow; cigarette filter tow;
          triacetate fiber; cuprammonium rayon; bamboo viscose fiber; high-tenacity rayon; artificial staple fibers;
          rayon; viscose; viscose rayon tow; polynosic fiber; flame-retardant viscose; rayon tire yarn; cupro fiber;
          artificial horsehair
      - code: 2824
        title: Manmade Organic Fibers, Except Cellulosic
        type: manufacturing
        naics: [325220]
        terms: >-
          synthetic fibers; polyester fiber; nylon fiber; polyester staple fiber; recycled polyester fiber;
          polyester filament yarn; partially oriented yarn; fully drawn yarn; nylon filament yarn;
          bulked continuous filament; acrylic fiber; modacrylic fiber; polypropylene fiber; olefin fiber; spandex fiber;
          elastane; aramid fiber; UHMWPE fiber; bicomponent fibers; hollow conjugate fiber; synthetic filament tow;
          textile monofilament; PVA fiber; PLA fiber; fluorocarbon fiber; high-tenacity synthetic filament;
          polyester tow; polyester fiberfill; low-melt fiber; polyester microfiber staple; nylon staple fiber;
          acrylic tow; acrylic staple fiber; polypropylene filament yarn; polyester industrial yarn; bare spandex yarn;
          PPS fiber; polyimide fiber; vinylon fiber; soybean protein fiber; synthetic wig fiber;
          concrete reinforcing microfibers
  - code: 283
    title: Drugs
    industries:
      - code: 2833
        title: Medicinal Chemicals and Botanical Products
        type: manufacturing
        naics: [325411]
        terms: >-
          active pharmaceutical ingredients; botanical extracts; bulk vitamins; bulk drug substances; APIs for drugs;
          API contract manufacturing; medicinal chemicals; herbal extracts; milled medicinal herbs;
          nutraceutical ingredients; bulk antibiotics; bulk hormones; bulk steroids; alkaloids; glycosides;
          bulk caffeine; quinine; ephedrine; opiate derivatives; ascorbic acid; tocopherols; bulk acetaminophen;
          bulk insulin; heparin sodium; therapeutic peptides; glandular extracts; glucosamine; chondroitin;
          ginseng extract; curcumin; CBD isolate; hemp extracts; medicinal mushroom extracts; bulk cod liver oil; agar;
          pharmaceutical raw materials; plant extracts; crude drugs; amoxicillin trihydrate; ampicillin trihydrate;
          bulk penicillin; tetracycline hydrochloride; oxytetracycline; erythromycin base; streptomycin sulfate;
          gentamicin sulfate; chloramphenicol; sulfonamides; paracetamol powder; acetylsalicylic acid;
          metformin hydrochloride; lidocaine hydrochloride; barbiturates; morphine sulfate; codeine phosphate;
          atropine sulfate; theophylline; berberine; artemisinin; progesterone powder; vitamin A palmitate; thiamine;
          riboflavin; niacinamide; pyridoxine; cyanocobalamin; cholecalciferol; folic acid; biotin; coenzyme Q10;
          hyaluronic acid; ginkgo biloba extract; green tea extract; grape seed extract; milk thistle extract;
          licorice root extract; aloe vera extract; ashwagandha extract; resveratrol; rutin; lutein; bile acids
      - code: 2834
        title: Pharmaceutical Preparations
        type: manufacturing
        naics: [325412]
        terms: >-
          pharmaceuticals; medicines; prescription drugs; generic drugs; over-the-counter drugs; medications;
          medicaments; finished dosage forms; pharmaceutical contract manufacturing; pharmaceutical tablets;
          pharmaceutical capsules; softgels; sterile injectables; prefilled syringe drugs; aseptic fill-finish;
          lyophilized drugs; intravenous solutions; saline solution; dialysis solutions; oral liquid medicines;
          medicated ointments; topical medicated creams; transdermal patches; suppositories; asthma inhalers;
          nasal sprays; eye drops; ear drops; contact lens solution; antibiotics; antivirals; antifungal drugs;
          antimalarials; antiparasitic drugs; pain relievers; analgesics; aspirin; ibuprofen; acetaminophen;
          anti-inflammatory drugs; anesthetics; antihistamines; allergy medicine; cold medicine; cough syrup;
          throat lozenges; decongestants; antacids; laxatives; antidiarrheals; antiseptics; povidone-iodine;
          rubbing alcohol; cancer drugs; chemotherapy drugs; cardiovascular drugs; blood pressure medications; statins;
          anticoagulants; diuretics; diabetes medications; insulin; weight loss drugs; hormone therapies;
          oral contraceptives; corticosteroids; immunosuppressants; antidepressants; antipsychotics; anticonvulsants;
          sleep aids; acne medications; lip balm; nicotine replacement products; oral rehydration salts; vitamins;
          multivitamins; dietary supplements; mineral supplements; gummy vitamins; herbal supplements;
          probiotic supplements; fish oil capsules; nutraceuticals; homeopathic remedies; veterinary medicines;
          animal dewormers; therapeutic radiopharmaceuticals; drugs; pills; injections; paracetamol; amoxicillin;
          penicillin; cephalosporins; azithromycin; ciprofloxacin; metronidazole; omeprazole; metformin; diclofenac;
          naproxen; antiretrovirals; tuberculosis drugs; anthelmintics; antiemetics; antispasmodics; muscle relaxants;
          sedatives; tranquilizers; opioid analgesics; naloxone; epinephrine auto-injectors; bronchodilators;
          expectorants; beta blockers; thyroid medications; fertility drugs; erectile dysfunction drugs;
          migraine medications; glaucoma medications; dextrose injection; lactated Ringer's solution;
          water for injection; parenteral nutrition; irrigation solutions; effervescent tablets; liniments;
          pain relief balms; medicated plasters; burn ointment; hydrocortisone cream; calamine lotion;
          diaper rash cream; hemorrhoid cream; wart removers; lice treatments; tincture of iodine;
          chlorhexidine solution; eye wash solution; artificial tears; tinctures; health tonics; herbal medicines;
          traditional Chinese medicines; Ayurvedic medicines; calcium supplements; iron supplements; vitamin C tablets;
          prenatal vitamins; melatonin; collagen supplements; slimming capsules; veterinary antibiotics
      - code: 2835
        title: In Vitro and In Vivo Diagnostic Substances
        type: manufacturing
        naics: [325413, 325412]
        terms: >-
          diagnostic test kits; diagnostic reagents; in vitro diagnostics; rapid tests; lateral flow assays;
          immunoassays; ELISA kits; PCR test kits; molecular diagnostics; COVID-19 tests; pregnancy tests;
          ovulation tests; blood glucose test strips; urinalysis strips; drug test kits; HIV test kits;
          clinical chemistry reagents; hematology reagents; coagulation reagents; blood typing reagents;
          histology reagents; microbiology reagents; diagnostic antibodies; assay calibrators and controls;
          genetic test kits; DNA sequencing reagents; veterinary diagnostic kits; contrast media;
          diagnostic radiopharmaceuticals; PET imaging tracers; malaria test kits; hepatitis test kits;
          dengue test kits; influenza tests; strep tests; syphilis tests; cholesterol test strips; ketone test strips;
          HbA1c tests; troponin tests; tumor marker assays; fecal occult blood tests; allergy test kits;
          saliva alcohol tests; nucleic acid extraction kits; flow cytometry reagents; cytology stains;
          antibiotic sensitivity discs; barium contrast meals; technetium generators
      - code: 2836
        title: Biological Products, Except Diagnostic Substances
        type: manufacturing
        naics: [325414]
        terms: >-
          vaccines; biologics; blood plasma products; monoclonal antibodies; biosimilars; biopharmaceuticals;
          biologics contract manufacturing; recombinant proteins; cell therapies; gene therapies; viral vectors;
          plasmid DNA; mRNA vaccines; influenza vaccines; veterinary vaccines; toxoids; antitoxins; antivenom; antisera;
          immunoglobulins; human albumin; clotting factors; blood derivatives; allergenic extracts; botulinum toxin;
          culture media; cell culture media; agar plates; fetal bovine serum; cell lines; bacterial cultures;
          bacteriophages; growth factors; serums; blood plasma; hepatitis vaccines; rabies vaccines; polio vaccines;
          measles vaccines; tetanus vaccines; COVID-19 vaccines; poultry vaccines; bacterins; tuberculin; interferon;
          erythropoietin; cytokines; thrombin; fibrinogen; stem cells; polyclonal antibodies; venoms; peptones;
          viral transport media; probiotic strains
  - code: 284
    title: Soap, Detergents, and Cleaning Preparations; Perfumes, Cosmetics, and Other Toilet Preparations
    industries:
      - code: 2841
        title: Soap and Other Detergents, Except Specialty Cleaners
        type: manufacturing
        naics: [325611]
        terms: >-
          soap; detergents; laundry detergent; dish soap; bar soap; liquid hand soap; foaming hand soap;
          antibacterial soap; toilet soap; handmade soap; castile soap; soap base; soap noodles; soap flakes;
          laundry bar soap; washing powder; liquid laundry detergent; laundry pods; laundry detergent sheets;
          dishwashing liquid; dishwasher detergent; dishwasher tablets; industrial detergents; alkaline detergents;
          enzymatic detergents; clean-in-place detergents; warewashing chemicals; commercial laundry chemicals;
          mechanics' hand cleaner; scouring compounds; glycerin; detergent powder; soap powder; detergent bars;
          dishwashing paste; beauty soap; glycerin soap; herbal soap; medicated soap; baby soap; hotel soap; black soap;
          olive oil soap; soft soap; pumice soap; soap dispenser refills; wool wash; laundry presoaks;
          dishwasher rinse aids; crude glycerin; glycerol
      - code: 2842
        title: Specialty Cleaning, Polishing, and Sanitation Preparations
        type: manufacturing
        naics: [325612]
        terms: >-
          cleaning chemicals; disinfectants; polishes; cleaning products; household cleaners; janitorial chemicals;
          all-purpose cleaners; industrial cleaners; degreasers; surface sanitizers; disinfectant wipes;
          disinfectant sprays; hospital disinfectants; food contact sanitizers; bleach; oxygen bleach;
          household ammonia; pine oil cleaners; glass cleaners; bathroom cleaners; toilet bowl cleaners; urinal blocks;
          drain cleaners; oven cleaners; grill cleaners; kitchen cleaners; tile and grout cleaners; limescale removers;
          mold and mildew removers; floor cleaners; floor wax; floor finishes; floor strippers; sweeping compounds;
          carpet cleaners; carpet shampoo; upholstery cleaners; stain removers; dry cleaning preparations;
          fabric softeners; dryer sheets; laundry starch; laundry bluing; laundry scent boosters; fabric refreshers;
          air fresheners; car air fresheners; room sprays; odor eliminators; portable toilet deodorizers;
          furniture polish; wood cleaners; dusting sprays; metal polish; silver polish; brass polish;
          stainless steel cleaners; jewelry cleaners; stone cleaners; shoe polish; sneaker cleaners; saddle soap;
          leather conditioners; leather cleaners; car wax; car polish; car wash chemicals; auto detailing products;
          tire shine; wheel cleaners; boat cleaners; screen cleaners; lens cleaners; electrical contact cleaners;
          graffiti removers; adhesive removers; pressure washing chemicals; coil cleaners; polishing cloths;
          cleaning wipes; scouring powder; cream cleansers; descalers; washing machine cleaners; dishwasher cleaners;
          septic tank treatments; urinal deodorizer screens; toilet rim blocks; gel air fresheners; reed diffusers;
          refrigerator deodorizers; carpet deodorizers; pet stain removers; antistatic sprays; wrinkle release sprays;
          floor polish; dust mop treatments; beeswax polish; shoe cream; shoe whiteners; leather dressings;
          suede cleaners; rubbing compound; dashboard polish; car shampoo; engine degreasers; brake cleaners;
          parts washer solutions; ultrasonic cleaning solutions; whiteboard cleaners; masonry cleaners; deck cleaners;
          dairy sanitizers; instrument disinfectants; germicides; fruit and vegetable wash
      - code: 2843
        title: Surface Active Agents, Finishing Agents, Sulfonated Oils, and Assistants
        type: manufacturing
        naics: [325613]
        terms: >-
          surfactants; emulsifiers; wetting agents; surface active agents; anionic surfactants; nonionic surfactants;
          cationic surfactants; amphoteric surfactants; biosurfactants; sodium lauryl sulfate; sodium laureth sulfate;
          linear alkylbenzene sulfonic acid; alcohol ethoxylates; alkyl polyglucosides; cocamidopropyl betaine;
          polysorbates; dispersing agents; foaming agents; sulfonated oils; Turkey red oil; textile auxiliaries;
          textile finishing agents; textile softeners; dye leveling agents; mordants; spin finishes;
          leather finishing agents; fatliquors; SLES; LABSA; alpha olefin sulfonate; sodium dodecylbenzene sulfonate;
          nonylphenol ethoxylates; amine oxides; cocamide DEA; sorbitan esters; sulfosuccinates;
          phosphate ester surfactants; silicone surfactants; fluorosurfactants; esterquats; hydrotropes;
          textile scouring agents; desizing agents; dye fixing agents; textile penetrants; sulfated castor oil
      - code: 2844
        title: Perfumes, Cosmetics, and Other Toilet Preparations
        type: manufacturing
        naics: [325620, 325611]
        terms: >-
          cosmetics; skin care products; perfumes; hair care products; personal care products; toiletries;
          beauty products; makeup; private label cosmetics; cosmetics contract manufacturing; fragrances; cologne;
          eau de toilette; body mists; perfume oils; fragrance compounds; lipstick; lip gloss; lip liner;
          foundation makeup; concealer; face powder; blush; bronzer; makeup primer; mascara; eyeliner; eye shadow;
          eyebrow pencils; makeup remover; nail polish; gel nail polish; nail polish remover; acrylic nail powder;
          moisturizers; face creams; facial serums; anti-aging creams; eye creams; facial cleansers; facial toners;
          sheet masks; body lotion; hand cream; body butter; body scrubs; massage oils; sunscreen; self-tanners;
          after-sun lotion; shampoo; hair conditioner; dry shampoo; hair masks; hair oils; hair dye; hair bleach;
          hair spray; hair gel; pomade; hair mousse; hair relaxers; perm solutions; shaving cream; aftershave;
          beard oil; depilatories; hair removal wax; deodorants; antiperspirants; body wash; shower gel; bubble bath;
          bath salts; bath bombs; talcum powder; baby powder; baby lotion; baby oil; baby wipes; wet wipes;
          hand sanitizer; toothpaste; mouthwash; teeth whitening products; denture cleaners; oral care products;
          hotel toiletries; scented sachets; skin lightening creams; cold cream; night cream; BB cream; facial masks;
          clay masks; facial scrubs; micellar water; face wash; rose water; under-eye patches; pore strips; foot cream;
          stretch mark cream; aloe vera gel; suntan lotion; rouge; highlighter makeup; setting spray; makeup palettes;
          kohl; lash serums; theatrical makeup; cuticle oil; nail hardeners; eau de parfum; attars; body spray;
          henna hair color; hair tonic; hair wax; hair serums; hair growth lotions; keratin treatments;
          dandruff shampoo; baby shampoo; pet shampoo; shaving soap; shaving gel; beard balm; wax strips; bath oils;
          feminine wash; personal lubricants; foot powder; moist towelettes; tooth powder; breath sprays; bath gift sets
  - code: 285
    title: Paints, Varnishes, Lacquers, Enamels, and Allied Products
    industries:
      - code: 2851
        title: Paints, Varnishes, Lacquers, Enamels, and Allied Products
        type: manufacturing
        naics: [325510]
        terms: >-
          paint; coatings; varnishes; industrial coatings; architectural paints; interior paint; exterior paint;
          latex paint; oil-based paint; enamel paint; spray paint; primers; lacquers; shellac; wood stains;
          wood finishes; polyurethane coatings; epoxy coatings; epoxy floor coatings; powder coatings; automotive paint;
          clear coats; marine coatings; antifouling paint; aerospace coatings; anticorrosion coatings;
          zinc-rich primers; intumescent coatings; heat-resistant paint; coil coatings; can coatings; UV-cured coatings;
          electrocoat paint; nonstick coatings; conformal coatings; elastomeric coatings; polyurea coatings;
          road marking paint; masonry paint; plastisols; paint thinner; paint strippers; paint driers; paint colorants;
          putty; wood filler; auto body filler; brush cleaners; emulsion paint; acrylic house paint; alkyd paint;
          wall paint; floor paint; deck stains; wood sealers; sanding sealers; undercoats; rust-preventive paint;
          aluminum paint; baking enamels; nitrocellulose lacquer; texture paint; chalkboard paint; luminous paint;
          pool paint; traffic paint; thermoplastic road markings; cement paint; distemper; whitewash; touch-up paint;
          truck bed liner coatings; pipeline coatings; tank lining coatings; anti-graffiti coatings; insulating varnish;
          wire enamels; lacquer thinner; varnish removers; wall putty; spackling paste; glazing compound; tinting pastes
  - code: 286
    title: Industrial Organic Chemicals
    industries:
      - code: 2861
        title: Gum and Wood Chemicals
        type: manufacturing
        naics: [325194]
        terms: >-
          charcoal; rosin; turpentine; wood chemicals; charcoal briquettes; lump charcoal; coconut shell charcoal;
          biochar; gum rosin; wood rosin; tall oil; tall oil rosin; pine oil; pine tar; pine chemicals; naval stores;
          dipentene; wood tar; wood pitch; wood creosote; wood vinegar; natural dyes; logwood extract;
          vegetable tanning extracts; tannins; quebracho extract; wattle extract; hardwood charcoal; barbecue charcoal;
          bamboo charcoal; hookah charcoal; sawdust charcoal; charcoal powder; colophony; gum turpentine; alpha-pinene;
          terpenes; tall oil fatty acids; tall oil pitch; rosin size; pyroligneous acid; tannic acid; chestnut extract;
          gambier; cutch; natural indigo
      - code: 2865
        title: Cyclic Organic Crudes and Intermediates, and Organic Dyes and Pigments
        type: manufacturing
        naics: [325194, 325130, 325110]
        terms: >-
          dyes; organic pigments; aromatic chemicals; dyestuffs; textile dyes; reactive dyes; disperse dyes; acid dyes;
          direct dyes; vat dyes; sulfur dyes; solvent dyes; azo dyes; synthetic indigo; synthetic food dyes;
          lake pigments; phthalocyanine pigments; quinacridone pigments; fluorescent pigments; optical brighteners;
          biological stains; dye intermediates; cyclic intermediates; benzene; toluene; xylene; paraxylene;
          styrene monomer; ethylbenzene; cumene; cyclohexane; cyclohexanone; phenol; cresols; bisphenol A; aniline;
          nitrobenzene; chlorobenzene; naphthalene; phthalic anhydride; maleic anhydride; terephthalic acid;
          isocyanates; linear alkylbenzene; resorcinol; hydroquinone; pyridine; coal tar distillates; coal tar pitch;
          creosote oil; basic dyes; cationic dyes; leather dyes; paper dyes; naphthol dyes; sulfur black;
          methylene blue; rhodamine; tartrazine; azo pigments; pigment dispersions; chemical indicators; orthoxylene;
          solvent naphtha; alkylphenols; nonylphenol; catechol; beta-naphthol; H acid; vinyl sulfone; anthraquinone;
          anthracene; acetanilide; toluidines; phenylenediamines; aminophenols; nitrotoluene; nitrochlorobenzene;
          dichlorobenzene; benzyl chloride; benzaldehyde; benzoic acid; benzophenone; biphenyl; isophthalic acid;
          dimethyl terephthalate; trimellitic anhydride; toluene diisocyanate; MDI; sulfanilic acid; quinoline;
          picolines; coal tar; cresylic acid
      - code: 2869
        title: Industrial Organic Chemicals, Not Elsewhere Classified
        type: manufacturing
        naics: [325199, 325110, 325193, 325120, 325180, 325194, 325998]
        terms: >-
          organic chemicals; solvents; petrochemicals; ethanol; methanol; chemicals; fine chemicals;
          chemical intermediates; custom chemical synthesis; pharmaceutical intermediates; organic reagents; ethylene;
          propylene; butadiene; isobutylene; alpha olefins; ethylene oxide; propylene oxide; ethylene glycol;
          propylene glycol; polyethylene glycol; glycol ethers; polyols; butanediol; pentaerythritol; fuel ethanol;
          denatured alcohol; industrial alcohol; isopropyl alcohol; butanol; oxo alcohols; fatty alcohols; biodiesel;
          biofuels; acetone; methyl ethyl ketone; ethyl acetate; butyl acetate; acetonitrile; tetrahydrofuran;
          dimethyl sulfoxide; dimethylformamide; diethyl ether; MTBE; chlorinated solvents; methylene chloride;
          chloroform; perchloroethylene; ethylene dichloride; vinyl chloride monomer; vinyl acetate monomer;
          acrylic acid; acrylate monomers; methyl methacrylate; acrylonitrile; caprolactam; epichlorohydrin;
          formaldehyde; acetaldehyde; acetic acid; acetic anhydride; peracetic acid; formic acid; propionic acid;
          citric acid; lactic acid; oxalic acid; tartaric acid; adipic acid; succinic acid; organic acids; amines;
          ethanolamines; quaternary ammonium compounds; amino acids; monosodium glutamate; esters; fatty acid esters;
          metallic stearates; plasticizers; organic peroxides; rubber accelerators; chemical antioxidants;
          UV stabilizers; chelating agents; EDTA; refrigerants; fluorocarbon gases; silicone fluids; silanes; siloxanes;
          organometallic compounds; enzymes; industrial enzymes; aroma chemicals; vanillin; synthetic menthol;
          synthetic camphor; artificial sweeteners; aspartame; sucralose; saccharin; sorbitol; xylitol;
          food preservatives; sodium benzoate; potassium sorbate; cellulose ethers; synthetic tanning agents; furfural;
          oleochemicals; carbonate solvents; ethyl alcohol; methyl alcohol; isopropanol; propanol; isobutanol;
          2-ethylhexanol; benzyl alcohol; cetyl alcohol; furfuryl alcohol; monoethylene glycol; diethylene glycol;
          triethylene glycol; dipropylene glycol; neopentyl glycol; trimethylolpropane; polyether polyols; hexane;
          heptane; pentane; isoprene; methyl isobutyl ketone; isophorone; methyl acetate; butyl acrylate;
          methacrylic acid; acrylamide; dimethyl carbonate; dimethyl ether; N-methylpyrrolidone; trichloroethylene;
          carbon tetrachloride; methyl chloride; chlorinated paraffin; phosgene; formalin; paraformaldehyde; glyoxal;
          glutaraldehyde; hexamine; melamine powder; dicyandiamide; thiourea; methylamine; triethylamine;
          ethylenediamine; triethanolamine; morpholine; glacial acetic acid; monochloroacetic acid; fumaric acid;
          malic acid; sorbic acid; salicylic acid; sebacic acid; gluconic acid; sodium gluconate; sodium citrate;
          sodium acetate; sodium formate; calcium formate; calcium propionate; sodium methoxide; cream of tartar;
          zinc stearate; calcium stearate; magnesium stearate; dioctyl phthalate; dibutyl phthalate;
          epoxidized soybean oil; triacetin; benzoyl peroxide; azodicarbonamide; xanthates; mercaptans; parabens;
          lysine; methionine; glycine; taurine; choline chloride; sodium cyclamate; acesulfame potassium; mannitol;
          erythritol; carboxymethyl cellulose; hydroxypropyl methylcellulose; microcrystalline cellulose; silicone oil;
          refrigerant R134a; coumarin; synthetic musk; citral; linalool; terpineol; methyl salicylate; amylase;
          protease; cellulase; papain; photoinitiators
  - code: 287
    title: Agricultural Chemicals
    industries:
      - code: 2873
        title: Nitrogenous Fertilizers
        type: manufacturing
        naics: [325311]
        terms: >-
          nitrogen fertilizers; urea; ammonia; anhydrous ammonia; aqua ammonia; green ammonia; ammonium nitrate;
          calcium ammonium nitrate; ammonium sulfate; urea ammonium nitrate; UAN solution; granular urea; prilled urea;
          coated urea; calcium nitrate fertilizer; ammonium thiosulfate; nitric acid; organic fertilizers;
          manure pellets; biosolids fertilizer; fish emulsion fertilizer; ammonia plants; urea fertilizer; urea 46;
          ammonium hydroxide; liquid ammonia; ammonium sulfate nitrate; sulfur-coated urea; methylene urea;
          nitrogen solutions; technical-grade urea; poultry litter fertilizer; guano fertilizer; seaweed fertilizer
      - code: 2874
        title: Phosphatic Fertilizers
        type: manufacturing
        naics: [325312]
        terms: >-
          phosphate fertilizers; phosphoric acid; diammonium phosphate; monoammonium phosphate; DAP fertilizer;
          MAP fertilizer; superphosphate; single superphosphate; triple superphosphate; ammoniated superphosphate;
          ammonium polyphosphate; superphosphoric acid; merchant-grade phosphoric acid; nitrophosphate fertilizers;
          defluorinated phosphate; calcium metaphosphate; phosphorus fertilizers; fused magnesium phosphate;
          ammonium phosphate; urea phosphate; wet-process phosphoric acid; food-grade phosphoric acid; NP fertilizers;
          granular phosphate
      - code: 2875
        title: Fertilizers, Mixing Only
        type: manufacturing
        naics: [325314, 325315]
        terms: >-
          fertilizers; blended fertilizers; compost; NPK fertilizers; fertilizer blending; liquid fertilizers;
          granular fertilizer blends; water-soluble fertilizers; slow-release fertilizers; foliar fertilizers;
          starter fertilizers; lawn fertilizer; turf fertilizers; garden fertilizer; plant food; hydroponic nutrients;
          potting soil; potting mix; seed starting mix; growing media; mushroom compost; worm castings;
          compound fertilizers; bulk blend fertilizers; organomineral fertilizers; fertilizer spikes; rose food;
          tree fertilizer; houseplant fertilizer; fertigation blends; vermicompost; composted manure; garden soil mixes;
          orchid potting mix
      - code: 2879
        title: Pesticides and Agricultural Chemicals, Not Elsewhere Classified
        type: manufacturing
        naics: [325320]
        terms: >-
          pesticides; herbicides; insecticides; fungicides; crop protection chemicals; agrochemicals; weed killers;
          glyphosate; pre-emergent herbicides; defoliants; rodenticides; rat poison; miticides; nematicides; slug bait;
          fumigants; seed treatments; plant growth regulators; rooting hormones; biopesticides; neem oil insecticide;
          pyrethrins; pyrethroids; horticultural oils; insect pheromone lures; termiticides; ant bait; cockroach bait;
          bug spray; insect repellents; mosquito coils; larvicides; moth repellents; animal repellents; livestock dips;
          flea and tick sprays; spray adjuvants; crop micronutrients; soil conditioners; biostimulants; humic acid;
          weedicides; acaricides; molluscicides; agricultural bactericides; atrazine; paraquat; 2,4-D; dicamba;
          glufosinate; chlorpyrifos; malathion; imidacloprid; cypermethrin; permethrin; deltamethrin; abamectin;
          mancozeb; carbendazim; copper oxychloride; Bordeaux mixture; wettable sulfur; lime sulfur; aluminum phosphide;
          methyl bromide; gibberellic acid; Bacillus thuringiensis; insecticidal soap; mosquito repellent;
          mosquito vaporizer mats; fly spray; wasp spray; insect foggers; mothballs; flea powder; moss killers;
          soil inoculants; chelated micronutrients
  - code: 289
    title: Miscellaneous Chemical Products
    industries:
      - code: 2891
        title: Adhesives and Sealants
        type: manufacturing
        naics: [325520]
        terms: >-
          adhesives; sealants; glue; industrial adhesives; epoxy adhesives; hot melt adhesives; hot glue sticks;
          pressure-sensitive adhesives; cyanoacrylate adhesives; super glue; polyurethane adhesives; acrylic adhesives;
          structural adhesives; UV-curing adhesives; water-based adhesives; spray adhesives; conductive adhesives;
          laminating adhesives; packaging adhesives; construction adhesives; flooring adhesives; tile adhesives;
          wallpaper paste; wood glue; PVA glue; hide glue; starch adhesives; contact cement; rubber cement;
          PVC solvent cement; threadlockers; pipe thread sealants; caulk; silicone sealants; polyurethane sealants;
          butyl sealants; firestop sealants; joint sealants; gasket makers; mastics; potting compounds; epoxy glue;
          white glue; school glue; fabric glue; shoe adhesives; bookbinding adhesives; label adhesives; casein glue;
          dextrin adhesives; animal glue; mucilage; neoprene adhesives; anaerobic adhesives; retaining compounds;
          windshield adhesives; carpet adhesives; die attach adhesives; adhesive films; chemical anchors; epoxy putty;
          epoxy grout; acrylic caulk; polysulfide sealants; duct sealant; seam sealers; pipe dope; plumber's putty;
          tire sealant; sealing wax
      - code: 2892
        title: Explosives
        type: manufacturing
        naics: [325920]
        terms: >-
          explosives; blasting agents; detonators; commercial explosives; mining explosives; dynamite; ANFO;
          emulsion explosives; water gel explosives; cast boosters; blasting caps; electronic detonators;
          detonating cord; shock tube; safety fuses; black powder; gunpowder; smokeless powder; propellant powders; TNT;
          military explosives; seismic charges; oil well perforating charges; squibs; blasting supplies;
          slurry explosives; permissible explosives; nitroglycerin explosives; plastic explosives; RDX; PETN;
          shaped charges; demolition charges; electric detonators; non-electric detonators; explosive primers
      - code: 2893
        title: Printing Ink
        type: manufacturing
        naics: [325910]
        terms: >-
          printing inks; ink; offset inks; lithographic inks; flexographic inks; gravure inks; screen printing inks;
          letterpress inks; inkjet inks; UV-curable inks; water-based inks; solvent inks; soy-based inks;
          plastisol inks; sublimation inks; textile printing inks; pad printing inks; packaging inks; news inks;
          metallic inks; security inks; thermochromic inks; conductive inks; overprint varnishes; heatset inks;
          coldset inks; sheetfed inks; intaglio inks; pigment inks; eco-solvent inks; ceramic inks;
          metal decorating inks; coding inks; duplicator inks; fluorescent inks; magnetic inks; ink concentrates
      - code: 2895
        title: Carbon Black
        type: manufacturing
        naics: [325180]
        terms: >-
          carbon black; furnace black; thermal black; channel black; acetylene black; rubber-grade carbon black;
          tire-grade carbon black; specialty carbon black; conductive carbon black; pigment carbon black;
          pelletized carbon black; carbon black powder; recovered carbon black; carcass black; tread black;
          carbon black N330; gas black; battery-grade carbon black
      - code: 2899
        title: Chemicals and Chemical Preparations, Not Elsewhere Classified
        type: manufacturing
        naics: [325998, 325199, 325510, 311942]
        terms: >-
          specialty chemicals; water treatment chemicals; essential oils; chemical blending;
          toll chemical manufacturing; aerosol filling; boiler treatment chemicals; cooling tower chemicals;
          pool chemicals; flocculants; scale inhibitors; corrosion inhibitors; biocides; defoamers; oilfield chemicals;
          drilling fluids; fuel additives; lubricant additives; antifreeze; engine coolant; diesel exhaust fluid;
          windshield washer fluid; deicing fluids; carburetor cleaners; heat transfer fluids;
          synthetic hydraulic fluids; concrete admixtures; concrete curing compounds; concrete hardeners;
          waterproofing compounds; mold release agents; foundry binders; foundry coatings; soldering flux; welding flux;
          brazing flux; plating chemicals; metal pretreatment chemicals; heat treating salts; rust removers; etchants;
          dye penetrants; flame retardants; fire extinguisher charges; firefighting foam; sizing agents;
          papermaking chemicals; gelatin; empty gelatin capsules; fatty acids; stearic acid; oleic acid; peppermint oil;
          orange oil; eucalyptus oil; lavender oil; tea tree oil; table salt; evaporated salt; water softener salt;
          fireworks; pyrotechnics; signal flares; glow sticks; incense; writing ink; stamp pad ink; correction fluid;
          ceramic frit; battery acid; distilled water; water test kits; chemical hand warmers; phase change materials;
          embalming fluid; pepper spray; e-liquids; aromatherapy oils; lemon oil; lemongrass oil; citronella oil;
          clove oil; sandalwood oil; patchouli oil; rose oil; cedarwood oil; spearmint oil; wintergreen oil;
          incense sticks; firecrackers; sparklers; road flares; smoke signals; iodized salt; refined salt; ice melt;
          chlorine tablets; algaecides; water purification tablets; coagulants; oxygen scavengers; demulsifiers;
          fracturing fluids; oil spill dispersants; flotation reagents; cement grinding aids; superplasticizers;
          concrete sealers; form release oil; water repellents; wood preservatives; dust suppressants; octane boosters;
          fuel injector cleaners; fuel stabilizers; starting fluid; radiator flush; radiator stop leak; lighter fluid;
          chafing fuel; anti-spatter spray; pickling paste; phosphating chemicals; electroplating brighteners;
          black oxide solutions; rust converters; layout fluid; leak detection fluids; anti-fog agents; core oil;
          edible gelatin; palmitic acid; lauric acid; fountain pen ink; ceramic glazes; deionized water;
          buffer solutions; instant cold packs; gel ice packs; fog machine fluid; tear gas; fingerprint powder
