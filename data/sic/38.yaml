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
          infrared surveillance systems; targeting pods; fire control radar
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
          test tube racks; laboratory clamps; glassware washers; laboratory vacuum pumps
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
          water heater controls; bimetal thermostats; ice maker controls; greenhouse climate controllers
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
          I/P converters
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
          instrument clusters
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
          automotive scan tools; engine analyzers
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
          immunoassay analyzers; protein analyzers; dissolution testers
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
          lens grinding and polishing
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
          aircraft engine instruments; tire pressure gauges; polygraphs; automatic turnstiles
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
          medical device contract manufacturing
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
          radiation shielding aprons; body armor; bulletproof vests; life jackets; space suits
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
          orthodontic appliances; clear aligners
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
          blood irradiators; gamma cameras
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
          phototherapy devices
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
          eyeglass nose pads; artificial eyes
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
          presensitized printing plates; diazo paper; photographic chemicals; film developers; photographic fixers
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
          watch dials; watch hands; watch crowns; watch parts; clock parts
