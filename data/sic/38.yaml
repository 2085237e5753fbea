code: 38
title: Measuring, Analyzing, and Controlling Instruments; Photographic, Medical and Optical Goods; Watches and Clocks
groups:
  - code: 381
    title: Search, Detection, Navigation, Guidance, Aeronautical, and Nautical Systems, Instruments, and Equipment
    industries:
      - code: 3812
        title: Search, Detection, Navigation, Guidance, Aeronautical, and Nautical Systems and Instruments
        type: manufacturing
        naics: [334511]
        terms: >-
          radar systems; navigation systems; avionics; sonar systems; defense electronics; GPS receivers;
          GNSS receivers; inertial navigation systems; inertial measurement units; gyroscopes; gyrocompasses;
          marine compasses; autopilots; drone flight controllers; flight control computers; flight management systems;
          flight instruments; cockpit displays; head-up displays; altimeters; airspeed indicators; attitude indicators;
          air data computers; pitot tubes; flight data recorders; aircraft transponders; collision avoidance systems;
          instrument landing systems; air traffic control radar; weather radar; marine radar; automotive radar;
          lidar sensors; marine electronics; chartplotters; fish finders; depth sounders; AIS transponders; hydrophones;
          sonobuoys; sextants; radio direction finders; missile guidance systems; star trackers;
          electronic warfare systems; electronic countermeasures; signals intelligence systems; counter-drone systems;
          infrared surveillance systems; targeting pods; fire control radar; radar; sonar; navigation instruments;
          nautical instruments; aeronautical instruments; GPS navigators; car navigation systems; fiber optic gyros;
          ring laser gyros; attitude and heading reference systems; vertical speed indicators; turn coordinators;
          angle of attack sensors; radio altimeters; cockpit voice recorders; terrain warning systems;
          distance measuring equipment; VOR beacons; ADS-B receivers; surveillance radar; synthetic aperture radar;
          ground-penetrating radar; radar speed guns; radar detectors; radar warning receivers; radar reflectors;
          echo sounders; side-scan sonar; ship speed logs; voyage data recorders; electronic chart systems;
          dynamic positioning systems; binnacles; missile seekers; mine detectors; electro-optical sensors;
          thermal imaging cameras
  - code: 382
    title: Laboratory Apparatus and Analytical, Optical, Measuring, and Controlling Instruments
    industries:
      - code: 3821
        title: Laboratory Apparatus and Furniture
        type: manufacturing
        naics: [339113, 333248, 333415, 333994, 333998, 337127]
        terms: >-
          laboratory equipment; laboratory furniture; fume hoods; laboratory centrifuges; lab benches;
          laboratory casework; biosafety cabinets; laminar flow hoods; laboratory glove boxes; laboratory ovens;
          laboratory furnaces; muffle furnaces; laboratory incubators; CO2 incubators; laboratory autoclaves;
          laboratory freezers; ultra-low temperature freezers; laboratory refrigerators; laboratory freeze dryers;
          laboratory water baths; circulating baths; dry block heaters; laboratory hot plates; heating mantles;
          magnetic stirrers; overhead stirrers; laboratory shakers; vortex mixers; laboratory homogenizers;
          laboratory mills; rotary evaporators; laboratory distillation apparatus; laboratory reactors;
          analytical balances; laboratory balances; calibration weights; pipettes; micropipettes;
          liquid handling robots; bottle-top dispensers; Bunsen burners; microtomes; desiccators; test sieves;
          test tube racks; laboratory clamps; glassware washers; laboratory vacuum pumps; lab equipment;
          laboratory apparatus; laboratory supplies; blood centrifuges; microcentrifuges; ultracentrifuges;
          clean benches; anaerobic chambers; plant growth chambers; stability chambers; vacuum drying ovens;
          tube furnaces; incubator shakers; tube rotators; sonicators; laboratory fermenters; water stills;
          laboratory water purifiers; Kjeldahl apparatus; Soxhlet extractors; sample digesters; laboratory presses;
          sieve shakers; sample splitters; tissue processors; cryostats; slide stainers; paraffin embedding stations;
          pipette tips; pipette controllers; retort stands; laboratory tongs; laboratory spatulas; inoculating loops;
          laboratory jacks; microbalances; laboratory tables; laboratory sinks; reagent cabinets
      - code: 3822
        title: Automatic Controls for Regulating Residential and Commercial Environments and Appliances
        type: manufacturing
        naics: [334512]
        terms: >-
          thermostats; HVAC controls; building automation systems; smart thermostats; programmable thermostats;
          line voltage thermostats; humidistats; aquastats; zone controls; damper actuators; VAV controllers;
          direct digital controls; pneumatic HVAC controls; economizer controls; building energy management systems;
          room temperature sensors; duct sensors; occupancy sensors; boiler controls; burner controls;
          flame safeguard controls; furnace control boards; gas ignition controls; fan limit controls;
          hydronic controls; thermostatic radiator valves; refrigeration controls; defrost timers;
          thermostatic expansion valves; refrigeration pressure switches; appliance controls; oven thermostats;
          water heater controls; bimetal thermostats; ice maker controls; greenhouse climate controllers;
          room thermostats; floor heating thermostats; fan coil thermostats; capillary thermostats;
          refrigerator thermostats; humidity controls; zone valves; air flow controllers; static pressure regulators;
          draft regulators; low water cutoffs; gas safety controls; pilot thermocouples; flame sensors; thermal cutouts;
          surface burner controls; washing machine controls; lighting control systems; daylight sensors;
          home automation controllers; building management systems
      - code: 3823
        title: Industrial Instruments for Measurement, Display, and Control of Process Variables; and Related Products
        type: manufacturing
        naics: [334513]
        terms: >-
          process control instruments; flow meters; pressure transmitters; temperature controllers;
          industrial instrumentation; pressure gauges; pressure sensors; differential pressure transmitters;
          vacuum gauges; manometers; level transmitters; level sensors; radar level gauges; liquid level controls;
          temperature sensors; temperature transmitters; thermocouples; resistance temperature detectors; thermowells;
          pyrometers; industrial thermometers; magnetic flow meters; Coriolis flow meters; ultrasonic flow meters;
          vortex flow meters; rotameters; mass flow controllers; orifice plates; flow computers; humidity transmitters;
          dew point transmitters; process gas analyzers; combustion analyzers; continuous emissions monitors;
          process pH controllers; conductivity transmitters; turbidity monitors; inline viscometers;
          process density meters; PID controllers; distributed control systems; SCADA systems; remote terminal units;
          chart recorders; process data loggers; process indicators; signal conditioners; valve positioners;
          I/P converters; process instruments; pressure transducers; pressure switches; pressure controllers;
          pressure recorders; diaphragm seals; draft gauges; level switches; level indicators; tank gauges;
          ultrasonic level sensors; flow sensors; flow transmitters; flow indicators; thermal mass flow meters;
          open channel flow meters; venturi tubes; flow nozzles; RTDs; temperature gauges; temperature recorders;
          bimetal thermometers; humidity sensors; humidity controllers; oxygen analyzers; chlorine analyzers;
          flue gas analyzers; opacity monitors; process chromatographs; batch controllers; process calibrators;
          intrinsic safety barriers; process control systems
      - code: 3824
        title: Totalizing Fluid Meters and Counting Devices
        type: manufacturing
        naics: [334514]
        terms: >-
          water meters; gas meters; counting devices; smart water meters; water submeters; diaphragm gas meters;
          rotary gas meters; positive displacement meters; turbine meters; oval gear meters; flow totalizers;
          fuel meters; oil meters; propane meters; heat meters; meter registers; mechanical counters;
          electronic counters; predetermining counters; production counters; revolution counters; tally counters;
          people counters; traffic counters; hour meters; pedometers; parking meters; taximeters; fare boxes;
          speedometers; odometers; hubodometers; vehicle tachometers; tachographs; fuel gauges; automotive gauges;
          instrument clusters; prepaid water meters; prepaid gas meters; ultrasonic water meters;
          multi-jet water meters; irrigation meters; smart gas meters; steam meters; BTU meters; meter provers;
          automatic meter reading systems; pulse counters; stroke counters; length counters; batch counters;
          step counters; bicycle computers; trip meters; oil pressure gauges; coolant temperature gauges
      - code: 3825
        title: Instruments for Measuring and Testing of Electricity and Electrical Signals
        type: manufacturing
        naics: [334515]
        terms: >-
          electronic test equipment; multimeters; oscilloscopes; electricity meters; test and measurement instruments;
          smart electric meters; watt-hour meters; voltmeters; ammeters; ohmmeters; wattmeters; clamp meters;
          panel meters; galvanometers; LCR meters; spectrum analyzers; network analyzers; logic analyzers;
          protocol analyzers; power analyzers; power quality meters; signal generators; function generators;
          frequency counters; RF power meters; EMC test receivers; insulation testers; hipot testers;
          ground resistance testers; voltage testers; circuit testers; cable testers; cable fault locators;
          time domain reflectometers; relay test sets; transformer test equipment; battery testers; battery cyclers;
          load banks; electronic loads; electrical calibrators; decade boxes; automated test equipment;
          semiconductor test equipment; wafer probe cards; in-circuit testers; PCB test fixtures; test probes;
          test leads; current sensors; current transformers; potential transformers; data acquisition systems;
          automotive scan tools; engine analyzers; electrical measuring instruments; energy meters; kWh meters;
          prepaid electricity meters; electric submeters; demand meters; power factor meters; frequency meters;
          phase rotation testers; megohmmeters; micro-ohmmeters; capacitance meters; impedance analyzers;
          Wheatstone bridges; electrometers; source measure units; curve tracers; pulse generators;
          arbitrary waveform generators; audio analyzers; distortion analyzers; field strength meters; SWR meters;
          bit error rate testers; radio test sets; OTDRs; optical power meters; continuity testers; outlet testers;
          test pens; wire tracers; partial discharge detectors; circuit breaker analyzers; surge testers; ESD testers;
          flying probe testers; wafer probers; burn-in systems; solar panel testers; ignition timing lights;
          OBD scanners
      - code: 3826
        title: Laboratory Analytical Instruments
        type: manufacturing
        naics: [334516]
        terms: >-
          analytical instruments; spectrometers; chromatographs; scientific instruments; mass spectrometers;
          gas chromatographs; HPLC systems; ion chromatographs; chromatography columns; autosamplers;
          spectrophotometers; FTIR spectrometers; Raman spectrometers; NMR spectrometers;
          atomic absorption spectrometers; ICP spectrometers; XRF analyzers; X-ray diffractometers; fluorometers;
          colorimeters; polarimeters; refractometers; electron microscopes; atomic force microscopes;
          particle size analyzers; surface area analyzers; thermal analyzers; differential scanning calorimeters;
          elemental analyzers; total organic carbon analyzers; moisture analyzers; laboratory gas analyzers; titrators;
          pH meters; conductivity meters; dissolved oxygen meters; ion-selective electrodes; potentiostats; osmometers;
          water quality analyzers; DNA sequencers; PCR machines; thermal cyclers; electrophoresis equipment;
          microplate readers; flow cytometers; cell counters; clinical chemistry analyzers; hematology analyzers;
          immunoassay analyzers; protein analyzers; dissolution testers; laboratory instruments; liquid chromatographs;
          GC-MS systems; LC-MS systems; UV-Vis spectrophotometers; near-infrared analyzers;
          optical emission spectrometers; flame photometers; photometers; luminometers; nephelometers; turbidimeters;
          monochromators; spectrographs; fraction collectors; bomb calorimeters; thermogravimetric analyzers;
          rheometers; viscometers; melting point apparatus; flash point testers; Karl Fischer titrators;
          carbon sulfur analyzers; mercury analyzers; amino acid analyzers; milk analyzers; grain analyzers;
          oil analyzers; COD analyzers; TDS meters; pH electrodes; particle counters; blood gas analyzers;
          coagulation analyzers; electrolyte analyzers; urine analyzers; hemoglobin meters; ELISA readers;
          microplate washers; gel imaging systems; DNA synthesizers; peptide synthesizers; nucleic acid extractors;
          colony counters
      - code: 3827
        title: Optical Instruments and Lenses
        type: manufacturing
        naics: [333310]
        terms: >-
          optical instruments; optical lenses; microscopes; binoculars; telescopes; precision optics;
          optical components; stereo microscopes; digital microscopes; confocal microscopes; microscope objectives;
          eyepieces; monoculars; spotting scopes; rifle scopes; red dot sights; optical gun sights;
          optical rangefinders; periscopes; night vision goggles; magnifying glasses; loupes; borescopes; camera lenses;
          projection lenses; machine vision lenses; aspheric lenses; Fresnel lenses; infrared optics; laser optics;
          polymer optics; prisms; optical mirrors; optical filters; optical windows; optical flats; beam splitters;
          polarizers; waveplates; diffraction gratings; reticles; collimators; autocollimators; interferometers;
          optical comparators; optical inspection systems; optical mounts; optical tables; optical coatings;
          lens grinding and polishing; lenses; optics; magnifiers; biological microscopes; metallurgical microscopes;
          fluorescence microscopes; surgical microscopes; measuring microscopes; astronomical telescopes;
          telescope mounts; field glasses; opera glasses; laser rangefinders; holographic sights; thermal scopes;
          night vision devices; boresights; profile projectors; vision measuring machines; fiberscopes; zoom lenses;
          CCTV lenses; cylindrical lenses; ball lenses; microlens arrays; beam expanders; retroreflectors;
          optical isolators; optical diffusers; integrating spheres; ellipsometers; lensmeters; optical benches
      - code: 3829
        title: Measuring and Controlling Devices, Not Elsewhere Classified
        type: manufacturing
        naics: [334519, 339112, 334514]
        terms: >-
          measuring instruments; materials testing equipment; surveying instruments; weather instruments; sensors;
          universal testing machines; tensile testers; compression testers; hardness testers; impact testers;
          fatigue testing machines; torsion testers; abrasion testers; burst testers; spring testers; torque testers;
          force gauges; load cells; torque sensors; strain gauges; extensometers; dynamometers; engine test stands;
          hydraulic test benches; vibration test systems; vibration analyzers; vibration sensors; accelerometers;
          displacement sensors; inclinometers; nondestructive testing equipment; ultrasonic flaw detectors;
          eddy current testers; magnetic particle inspection equipment; ultrasonic thickness gauges;
          coating thickness gauges; surface roughness testers; leak detectors; leak testers; gas detectors;
          radon detectors; air quality monitors; breathalyzers; sound level meters; moisture meters;
          soil testing equipment; concrete testing equipment; textile testing instruments; salt spray chambers;
          total stations; theodolites; surveying levels; laser levels; laser distance meters; surveying tripods;
          leveling rods; measuring wheels; terrestrial laser scanners; drafting instruments; drafting machines;
          magnetic compasses; weather stations; barometers; anemometers; rain gauges; hygrometers; wind vanes;
          pyranometers; radiosondes; ceilometers; thermometers; infrared thermometers; fever thermometers;
          cooking thermometers; hydrometers; seismographs; geophones; magnetometers; gravity meters;
          geophysical instruments; oceanographic instruments; tide gauges; metal detectors;
          underground utility locators; stud finders; radiation detectors; Geiger counters; dosimeters;
          scintillation detectors; radiation portal monitors; nuclear density gauges; nuclear reactor instrumentation;
          aircraft engine instruments; tire pressure gauges; polygraphs; automatic turnstiles; testing machines;
          test instruments; meteorological instruments; geodetic instruments; environmental test chambers;
          thermal shock chambers; weathering testers; durometers; creep testers; drop testers; peel testers;
          friction testers; melt flow indexers; paper testing instruments; color fastness testers;
          asphalt testing equipment; rebound hammers; rebar locators; penetrometers; gloss meters; lux meters;
          gaussmeters; stroboscopes; handheld tachometers; tension meters; position sensors; LVDTs; tilt sensors;
          gas sensors; combustible gas detectors; air samplers; dust monitors; noise dosimeters; water samplers;
          water level loggers; water current meters; piezometers; soil moisture sensors; temperature data loggers;
          clinical thermometers; digital thermometers; mercury thermometers; thermohygrometers; psychrometers;
          barographs; snow gauges; visibility sensors; surveying transits; automatic levels; GNSS survey equipment;
          surveying prisms; clinometers; planimeters; protractors; drawing compasses; T-squares; slide rules;
          gold detectors; seismometers; well logging instruments; radiation survey meters; ionization chambers;
          acoustic emission systems; holiday detectors; brake testers; vehicle emission testers; turnstiles
  - code: 384
    title: Surgical, Medical, and Dental Instruments and Supplies
    industries:
      - code: 3841
        title: Surgical and Medical Instruments and Apparatus
        type: manufacturing
        naics: [339112, 332994, 339113]
        terms: >-
          medical devices; surgical instruments; medical instruments; syringes; catheters; hypodermic needles;
          safety syringes; insulin pen needles; autoinjectors; blood lancets; biopsy needles; biopsy forceps;
          spinal needles; suture needles; acupuncture needles; cannulas; IV catheters; central venous catheters;
          urinary catheters; balloon catheters; guidewires; introducer sheaths; vascular stents;
          vascular closure devices; embolization coils; IV administration sets; infusion pumps; syringe pumps;
          insulin pumps; enteral feeding pumps; feeding tubes; blood collection sets; blood bags;
          blood transfusion equipment; apheresis machines; dialysis machines; dialyzers; blood oxygenators; scalpels;
          surgical blades; surgical scissors; surgical forceps; hemostats; surgical clamps; needle holders; retractors;
          curettes; rongeurs; osteotomes; trocars; dilators; speculums; surgical staplers; ligating clips;
          laparoscopic instruments; arthroscopic instruments; microsurgical instruments; orthopedic instruments;
          ophthalmic instruments; gynecological instruments; bone drills; bone saws; bone plates; bone screws;
          dermatomes; surgical instrument trays; surgical suction devices; operating tables; anesthesia machines;
          laryngoscopes; endotracheal tubes; tracheostomy tubes; nebulizers; medical inhalers; oxygen therapy equipment;
          oxygen masks; nasal cannulas; spirometers; stethoscopes; blood pressure monitors; blood pressure cuffs;
          sphygmomanometers; blood glucose meters; otoscopes; ophthalmoscopes; retinoscopes; tonometers; slit lamps;
          phoropters; reflex hammers; medical diagnostic instruments; veterinary instruments; tranquilizer dart guns;
          medical device contract manufacturing; medical equipment; medical disposables; disposable syringes;
          insulin syringes; prefillable syringes; irrigation syringes; infusion sets; scalp vein sets; IV cannulas;
          three-way stopcocks; needleless connectors; IV poles; blood collection tubes; dialysis bloodlines;
          fistula needles; Foley catheters; suction catheters; epidural catheters; nasogastric tubes; chest drains;
          wound drainage systems; urine bags; laryngeal masks; oral airways; breathing circuits; manual resuscitators;
          anesthesia vaporizers; medical oxygen regulators; peak flow meters; surgical knives; surgical tweezers;
          surgical probes; bone chisels; periosteal elevators; rib spreaders; intramedullary nails; Kirschner wires;
          external fixators; skin staplers; suture anchors; obstetric forceps; umbilical cord clamps;
          circumcision devices; ENT instruments; neurosurgical instruments; dissecting kits; autopsy instruments;
          proctoscopes; dermatoscopes; keratometers; autorefractors; fundus cameras; trial lens sets; surgical lights;
          surgical headlights; examination tables; needle-free injectors; veterinary syringes;
          artificial insemination instruments
      - code: 3842
        title: Orthopedic, Prosthetic, and Surgical Appliances and Supplies
        type: manufacturing
        naics: [339113, 334510, 322291, 339999]
        terms: >-
          medical supplies; personal protective equipment; orthopedic implants; prosthetics; bandages;
          surgical supplies; wound dressings; adhesive bandages; elastic bandages; gauze; surgical sponges;
          medical tape; cotton balls; cotton swabs; tongue depressors; sutures; surgical mesh; surgical drapes;
          surgical gowns; surgical masks; surgical procedure kits; first aid kits; tourniquets; ostomy supplies;
          incontinence underpads; compression stockings; hip implants; knee implants; spinal implants; breast implants;
          artificial heart valves; vascular grafts; artificial limbs; prosthetic sockets; breast prostheses; orthotics;
          orthopedic braces; knee braces; back supports; cervical collars; splints; arm slings; orthopedic casting tape;
          hernia trusses; arch supports; orthopedic shoes; traction equipment; wheelchairs; power wheelchairs;
          mobility scooters; walkers; rollators; crutches; walking aids; patient lifts; stretchers;
          rehabilitation exoskeletons; hydrotherapy equipment; hearing aids; hospital sterilizers; infant incubators;
          PPE; safety equipment; respirators; N95 masks; gas masks; self-contained breathing apparatus; hard hats;
          face shields; welding helmets; earplugs; hearing protection earmuffs; safety harnesses;
          fall protection equipment; safety gloves; protective clothing; hazmat suits; firefighter turnout gear;
          radiation shielding aprons; body armor; bulletproof vests; life jackets; space suits; absorbent cotton;
          cotton wool; gauze pads; gauze rolls; crepe bandages; plaster bandages; triangular bandages;
          cohesive bandages; sticking plasters; burn dressings; hydrocolloid dressings; hemostatic dressings; eye pads;
          wound closure strips; kinesiology tape; surgical catgut; specimen swabs; face masks; surgical caps;
          isolation gowns; disposable shoe covers; sterilization wraps; colostomy bags; trauma kits; spine boards;
          evacuation chairs; joint replacements; shoulder implants; bone graft substitutes; prosthetic feet;
          prosthetic hands; ankle braces; wrist braces; elbow supports; abdominal binders; posture correctors;
          maternity support belts; athletic supporters; fracture boots; orthotic insoles; corn pads; toe separators;
          quad canes; white canes; commode chairs; shower chairs; transfer boards; patient slings; patient restraints;
          wheelchair cushions; anti-decubitus mattresses; medical autoclaves; dust masks; respirator cartridges;
          powered air respirators; escape hoods; safety helmets; bump caps; ballistic helmets; ballistic plates;
          riot shields; stab vests; bomb suits; cut-resistant gloves; metal mesh gloves; disposable coveralls;
          arc flash suits; aluminized fire suits; welding aprons; work knee pads; fall arrest lanyards;
          self-retracting lifelines; linemen's belts; life buoys; immersion suits
      - code: 3843
        title: Dental Equipment and Supplies
        type: manufacturing
        naics: [339114]
        terms: >-
          dental equipment; dental supplies; dental instruments; dental chairs; dental delivery units; dental cabinets;
          dental operating lights; dental handpieces; dental drills; dental burs; dental scalers; dental forceps;
          endodontic files; dental curing lights; dental lasers; dental suction systems; dental sterilizers;
          intraoral scanners; intraoral cameras; dental milling machines; dental furnaces; dental articulators;
          dental laboratory equipment; dental implants; implant abutments; artificial teeth; denture base materials;
          dental composites; dental amalgam; dental cements; dental bonding agents; dental sealants;
          dental impression materials; impression trays; dental alloys; dental ceramics; dental zirconia blocks;
          dental wax; dental stone; dental dams; prophy paste; orthodontic brackets; orthodontic wires;
          orthodontic appliances; clear aligners; dental units; dental materials; dental consumables; dental stools;
          dental mirrors; dental explorers; dental elevators; dental syringes; dental needles; saliva ejectors;
          dental compressors; dental micromotors; amalgamators; apex locators; gutta-percha points; dental posts;
          matrix bands; dental polishers; dental alginate; glass ionomer cement; dental etchants; fluoride varnish;
          acrylic teeth; temporary crowns; dental casting machines; dental investment; dental 3D printing resins;
          orthodontic bands; orthodontic pliers; orthodontic elastics; teeth whitening lamps
      - code: 3844
        title: X-Ray Apparatus and Tubes and Related Irradiation Apparatus
        type: manufacturing
        naics: [334517]
        terms: >-
          X-ray machines; X-ray tubes; irradiation equipment; digital radiography systems; portable X-ray units;
          fluoroscopy systems; C-arms; angiography systems; mammography systems; bone densitometers;
          dental X-ray machines; panoramic X-ray systems; veterinary X-ray systems; X-ray generators; X-ray detectors;
          X-ray collimators; X-ray tables; X-ray grids; industrial X-ray systems; X-ray inspection systems;
          baggage X-ray scanners; cargo X-ray scanners; gamma radiography equipment; radiation therapy equipment;
          medical linear accelerators; proton therapy systems; brachytherapy afterloaders; gamma irradiators;
          blood irradiators; gamma cameras; X-ray equipment; radiology equipment; radiographic systems;
          mobile X-ray machines; computed radiography readers; flat panel detectors; X-ray cassettes;
          intensifying screens; X-ray film viewers; cone beam CT systems; industrial CT scanners;
          food X-ray inspection machines; X-ray body scanners; cobalt therapy units; food irradiators
      - code: 3845
        title: Electromedical and Electrotherapeutic Apparatus
        type: manufacturing
        naics: [334510, 334517]
        terms: >-
          electromedical equipment; patient monitors; medical imaging equipment; pacemakers; defibrillators;
          automated external defibrillators; implantable defibrillators; MRI scanners; CT scanners; PET scanners;
          ultrasound machines; ultrasound probes; ECG machines; Holter monitors; EEG machines; EMG machines;
          medical electrodes; pulse oximeters; capnographs; fetal monitors; vital signs monitors;
          medical telemetry systems; remote patient monitoring devices; wearable medical devices;
          continuous glucose monitors; sleep diagnostic equipment; audiometers; optical coherence tomography systems;
          endoscopes; colonoscopes; bronchoscopes; electrosurgical units; ablation systems; surgical robots;
          surgical navigation systems; medical lasers; aesthetic lasers; lithotripters; medical ventilators;
          CPAP machines; oxygen concentrators; heart-lung machines; ventricular assist devices; neurostimulators;
          cochlear implants; TENS units; muscle stimulators; diathermy machines; therapeutic ultrasound units;
          phototherapy devices; electrocardiographs; heart monitors; cardiac stress test systems;
          ambulatory blood pressure monitors; cardiac output monitors; apnea monitors; fetal Dopplers;
          vascular Dopplers; ultrasound scanners; echocardiography systems; bladder scanners; MRI coils; gastroscopes;
          laparoscopes; cystoscopes; arthroscopes; capsule endoscopes; endoscopy cameras; colposcopes; insufflators;
          electrocautery pencils; ultrasonic scalpels; phacoemulsification systems; cryosurgery units; BiPAP machines;
          infant radiant warmers; patient warming systems; pacemaker leads; spinal cord stimulators;
          deep brain stimulators; bone growth stimulators; transcranial magnetic stimulators; electrotherapy equipment;
          physiotherapy equipment; shockwave therapy machines; IPL machines; laser hair removal machines;
          body contouring machines; body composition analyzers; biofeedback devices; tympanometers; hyperbaric chambers
  - code: 385
    title: Ophthalmic Goods
    industries:
      - code: 3851
        title: Ophthalmic Goods
        type: manufacturing
        naics: [339115, 339113]
        terms: >-
          eyeglasses; contact lenses; sunglasses; eyewear; eyeglass frames; eyeglass lenses; spectacles;
          prescription glasses; prescription lenses; reading glasses; blue light glasses; progressive lenses;
          bifocal lenses; single vision lenses; photochromic lenses; polarized lenses; polycarbonate lenses;
          high-index lenses; ophthalmic lens blanks; soft contact lenses; gas permeable contact lenses;
          colored contact lenses; scleral lenses; intraocular lenses; safety glasses; safety goggles;
          laser safety eyewear; ski goggles; swim goggles; sports eyewear; clip-on sunglasses; eyeglass temples;
          eyeglass nose pads; artificial eyes; glasses; optical frames; spectacle frames; spectacle lenses;
          ophthalmic lenses; acetate frames; titanium eyeglass frames; rimless frames; resin lenses;
          glass eyeglass lenses; sunglass lenses; trifocal lenses; toric contact lenses; orthokeratology lenses;
          goggles; welding goggles; motorcycle goggles; shooting glasses; 3D glasses; eyeglass hinges; monocles
  - code: 386
    title: Photographic Equipment and Supplies
    industries:
      - code: 3861
        title: Photographic Equipment and Supplies
        type: manufacturing
        naics: [333310, 325992]
        terms: >-
          cameras; photographic equipment; photographic film; photocopiers; toner cartridges; digital cameras;
          mirrorless cameras; DSLR cameras; film cameras; instant cameras; disposable cameras; cinema cameras;
          aerial cameras; high-speed cameras; trail cameras; camera tripods; camera gimbals; camera dollies;
          camera flashes; camera filters; exposure meters; photo studio lighting; softboxes; photo booths; projectors;
          movie projectors; slide projectors; overhead projectors; projection screens; photo enlargers;
          darkroom equipment; film processors; photo minilabs; film editing equipment; microfilm equipment;
          microfiche readers; copy machines; blueprint machines; copier toner; photoconductor drums; instant film;
          motion picture film; X-ray film; graphic arts film; microfilm; photographic paper; photographic plates;
          presensitized printing plates; diazo paper; photographic chemicals; film developers; photographic fixers;
          copiers; toner; laser toner; drum units; remanufactured toner cartridges; photographic supplies;
          camera accessories; 35mm film; color film; roll film; sheet film; dry imaging film; photo paper;
          blueprint paper; CTP plates; underwater cameras; medium format cameras; 360-degree cameras; process cameras;
          tripods; monopods; tripod heads; selfie sticks; camera sliders; camera cranes; camera rigs; lens hoods;
          lens adapters; camera shutters; ring lights; video lights; photo reflectors; photography backdrops;
          light stands; LCD projectors; digital cinema projectors; slide viewers; slide mounts; film reels;
          film splicers; developing tanks; safelights; photo printing machines
  - code: 387
    title: Watches, Clocks, Clockwork Operated Devices, and Parts
    industries:
      - code: 3873
        title: Watches, Clocks, Clockwork Operated Devices, and Parts
        type: manufacturing
        naics: [334519]
        terms: >-
          watches; clocks; wristwatches; timepieces; mechanical watches; automatic watches; quartz watches;
          digital watches; smartwatches; sports watches; dive watches; chronographs; pocket watches; stopwatches;
          chronometers; wall clocks; alarm clocks; desk clocks; mantel clocks; grandfather clocks; cuckoo clocks;
          digital clocks; radio-controlled clocks; tower clocks; street clocks; synchronized clock systems;
          kitchen timers; mechanical timers; clockwork mechanisms; watch movements; clock movements; watch cases;
          watch dials; watch hands; watch crowns; watch parts; clock parts; men's watches; women's watches;
          children's watches; fashion watches; luxury watches; solar watches; nurse watches; fitness trackers;
          table clocks; travel clocks; pendulum clocks; carriage clocks; quartz clocks; master clocks; car clocks;
          timers; appliance timers; watch bezels; watch mainsprings; escapements; clock dials; clock hands
