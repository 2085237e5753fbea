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
          chlor-alkali products
      - code: 2813
        title: Industrial Gases
        type: manufacturing
        naics: [325120]
        terms: >-
          industrial gases; oxygen; nitrogen; argon; hydrogen; helium; carbon dioxide; acetylene; dry ice;
          liquid nitrogen; liquid oxygen; liquid helium; medical oxygen; medical gases; nitrous oxide; neon; krypton;
          xenon; rare gases; specialty gases; calibration gases; welding gases; shielding gas mixtures;
          compressed gases; cryogenic gases; beverage-grade CO2; ultra-high-purity gases; semiconductor gases;
          green hydrogen; air separation gases
      - code: 2816
        title: Inorganic Pigments
        type: manufacturing
        naics: [325130, 325180]
        terms: >-
          inorganic pigments; titanium dioxide; iron oxide pigments; pigments; zinc oxide; chrome pigments;
          chromium oxide green; chrome yellow; ultramarine blue; Prussian blue; cobalt blue; cadmium pigments;
          mixed metal oxide pigments; bismuth vanadate; lithopone; red lead; litharge; white lead; ochre pigments;
          sienna; umber; metallic pigments; pearlescent pigments; mica pigments; ceramic colors; anticorrosive pigments;
          blanc fixe; bone black; lamp black; phosphorescent pigments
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
          inorganic reagents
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
          biodegradable polymers; casting resins; UV-curable resins; 3D printing resins; coating resins; molding powders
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
          styrene-butadiene latex
      - code: 2823
        title: Cellulosic Manmade Fibers
        type: manufacturing
        naics: [325220]
        terms: >-
          rayon fiber; viscose staple fiber; acetate fiber; cellulosic fibers; regenerated cellulose fibers;
          lyocell fiber; modal fiber; viscose filament yarn; acetate filament yarn; acetate tow; cigarette filter tow;
          triacetate fiber; cuprammonium rayon; bamboo viscose fiber; high-tenacity rayon; artificial staple fibers
      - code: 2824
        title: Manmade Organic Fibers, Except Cellulosic
        type: manufacturing
        naics: [325220]
        terms: >-
          synthetic fibers; polyester fiber; nylon fiber; polyester staple fiber; recycled polyester fiber;
          polyester filament yarn; partially oriented yarn; fully drawn yarn; nylon filament yarn;
          bulked continuous filament; acrylic fiber; modacrylic fiber; polypropylene fiber; olefin fiber; spandex fiber;
          elastane; aramid fiber; UHMWPE fiber; bicomponent fibers; hollow conjugate fiber; synthetic filament tow;
          textile monofilament; PVA fiber; PLA fiber; fluorocarbon fiber; high-tenacity synthetic filament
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
          ginseng extract; curcumin; CBD isolate; hemp extracts; medicinal mushroom extracts; bulk cod liver oil; agar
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
          animal dewormers; therapeutic radiopharmaceuticals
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
          diagnostic radiopharmaceuticals; PET imaging tracers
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
          bacteriophages; growth factors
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
          mechanics' hand cleaner; scouring compounds; glycerin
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
          cleaning wipes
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
          leather finishing agents; fatliquors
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
          hotel toiletries; scented sachets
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
          putty; wood filler; auto body filler; brush cleaners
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
          vegetable tanning extracts; tannins; quebracho extract; wattle extract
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
          creosote oil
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
          oleochemicals; carbonate solvents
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
          manure pellets; biosolids fertilizer; fish emulsion fertilizer; ammonia plants
      - code: 2874
        title: Phosphatic Fertilizers
        type: manufacturing
        naics: [325312]
        terms: >-
          phosphate fertilizers; phosphoric acid; diammonium phosphate; monoammonium phosphate; DAP fertilizer;
          MAP fertilizer; superphosphate; single superphosphate; triple superphosphate; ammoniated superphosphate;
          ammonium polyphosphate; superphosphoric acid; merchant-grade phosphoric acid; nitrophosphate fertilizers;
          defluorinated phosphate; calcium metaphosphate; phosphorus fertilizers
      - code: 2875
        title: Fertilizers, Mixing Only
        type: manufacturing
        naics: [325314, 325315]
        terms: >-
          fertilizers; blended fertilizers; compost; NPK fertilizers; fertilizer blending; liquid fertilizers;
          granular fertilizer blends; water-soluble fertilizers; slow-release fertilizers; foliar fertilizers;
          starter fertilizers; lawn fertilizer; turf fertilizers; garden fertilizer; plant food; hydroponic nutrients;
          potting soil; potting mix; seed starting mix; growing media; mushroom compost; worm castings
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
          flea and tick sprays; spray adjuvants; crop micronutrients; soil conditioners; biostimulants; humic acid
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
          butyl sealants; firestop sealants; joint sealants; gasket makers; mastics; potting compounds
      - code: 2892
        title: Explosives
        type: manufacturing
        naics: [325920]
        terms: >-
          explosives; blasting agents; detonators; commercial explosives; mining explosives; dynamite; ANFO;
          emulsion explosives; water gel explosives; cast boosters; blasting caps; electronic detonators;
          detonating cord; shock tube; safety fuses; black powder; gunpowder; smokeless powder; propellant powders; TNT;
          military explosives; seismic charges; oil well perforating charges; squibs
      - code: 2893
        title: Printing Ink
        type: manufacturing
        naics: [325910]
        terms: >-
          printing inks; ink; offset inks; lithographic inks; flexographic inks; gravure inks; screen printing inks;
          letterpress inks; inkjet inks; UV-curable inks; water-based inks; solvent inks; soy-based inks;
          plastisol inks; sublimation inks; textile printing inks; pad printing inks; packaging inks; news inks;
          metallic inks; security inks; thermochromic inks; conductive inks; overprint varnishes
      - code: 2895
        title: Carbon Black
        type: manufacturing
        naics: [325180]
        terms: >-
          carbon black; furnace black; thermal black; channel black; acetylene black; rubber-grade carbon black;
          tire-grade carbon black; specialty carbon black; conductive carbon black; pigment carbon black;
          pelletized carbon black; carbon black powder; recovered carbon black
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
          embalming fluid; pepper spray; e-liquids
