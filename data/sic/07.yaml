code: 07
title: Agricultural Services
groups:
  - code: 071
    title: Soil Preparation Services
    industries:
      - code: 0711
        title: Soil Preparation Services
        type: service
        naics: [115112]
        terms: >-
          soil preparation; custom tillage; plowing; fertilizer application; lime spreading; manure spreading;
          soil fumigation; seedbed preparation; subsoiling; field disking; variable-rate fertilizer spreading;
          pre-plant weed control; anhydrous ammonia application
  - code: 072
    title: Crop Services
    industries:
      - code: 0721
        title: Crop Planting, Cultivating, and Protecting
        type: service
        naics: [115112]
        terms: >-
          crop spraying; crop dusting; custom planting; aerial application; drone crop spraying; custom seeding;
          aerial seeding; crop cultivation; crop weed control; crop pest control; crop scouting; orchard pruning;
          vineyard pruning; pollination services; corn detasseling; crop thinning; irrigation system operation;
          fungicide application; precision agriculture services
      - code: 0722
        title: Crop Harvesting, Primarily by Machine
        type: service
        naics: [115113]
        terms: >-
          custom harvesting; combining; hay baling; grain harvesting; silage chopping; forage harvesting;
          cotton picking; mechanical grape harvesting; nut harvesting; sugarcane harvesting; threshing; swathing;
          hay mowing; vegetable harvesting
      - code: 0723
        title: Crop Preparation Services for Market, Except Cotton Ginning
        type: service
        naics: [115114, 311119]
        terms: >-
          produce packing; grain drying; seed cleaning; fruit packing houses; grain cleaning;
          produce sorting and grading; produce precooling; vacuum cooling; nut hulling; nut shelling; peanut shelling;
          corn shelling; rice drying; grain fumigation; custom feed grinding; hay cubing; potato curing;
          tobacco grading; cottonseed delinting; seed treating; fruit waxing; post-harvest handling; hemp drying
      - code: 0724
        title: Cotton Ginning
        type: service
        naics: [115111]
        terms: >-
          cotton ginning; cotton gins; custom ginning; saw ginning; roller ginning; lint cleaning; gin baling;
          seed cotton cleaning; seed cotton drying; cotton module ginning; cooperative gins; organic cotton ginning
  - code: 074
    title: Veterinary Services
    industries:
      - code: 0741
        title: Veterinary Services for Livestock
        type: service
        naics: [541940]
        terms: >-
          livestock veterinarians; large animal vets; farm veterinary services; herd health programs;
          cattle veterinarians; dairy veterinarians; swine veterinarians; poultry veterinarians; sheep and goat vets;
          livestock surgery; cattle pregnancy checks; livestock health certificates; livestock disease testing
      - code: 0742
        title: Veterinary Services for Animal Specialties
        type: service
        naics: [541940]
        terms: >-
          veterinarians; animal hospitals; veterinary clinics; vets; emergency vets; pet vaccinations; spay and neuter;
          pet surgery; pet dental care; equine veterinarians; exotic animal vets; avian vets; mobile vets;
          veterinary telemedicine; pet microchipping; veterinary oncology; pet euthanasia
  - code: 075
    title: Animal Services, Except Veterinary
    industries:
      - code: 0751
        title: Livestock Services, Except Veterinary
        type: service
        naics: [115210, 311611]
        terms: >-
          livestock breeding services; cattle artificial insemination; sheep shearing; custom slaughtering; bull semen;
          cattle embryo transfer; hoof trimming; dairy herd testing; livestock pedigree records; livestock vaccinating;
          cattle spraying; sheep dipping; poultry catching; poultry house cleaning; chick sexing;
          livestock show fitting; livestock genetics; relief milking
      - code: 0752
        title: Animal Specialty Services, Except Veterinary
        type: service
        naics: [812910, 115210]
        terms: >-
          pet grooming; pet boarding; dog training; kennels; doggy day care; pet sitting; dog walking; dog grooming;
          cat boarding; animal shelters; animal rescue; horse boarding; horse training; boarding stables; stud services;
          obedience classes; service dog training; pet pedigree registries; equine artificial insemination
  - code: 076
    title: Farm Labor and Management Services
    industries:
      - code: 0761
        title: Farm Labor Contractors and Crew Leaders
        type: service
        naics: [115115]
        terms: >-
          farm labor contractors; farm labor; harvest crews; seasonal farmworkers; H-2A labor contractors;
          fruit picking crews; agricultural staffing; crew leaders; vineyard labor; pruning crews; field workers;
          weeding crews
      - code: 0762
        title: Farm Management Services
        type: service
        naics: [115116]
        terms: >-
          farm management; vineyard management; orchard management; citrus grove management; ranch management;
          farmland management; contract farming; grove caretaking; plantation management; farm managers;
          nut orchard management; custom farm operation
  - code: 078
    title: Landscape and Horticultural Services
    industries:
      - code: 0781
        title: Landscape Counseling and Planning
        type: service
        naics: [541320, 541690]
        terms: >-
          landscape architects; landscape design; garden design; landscape planning; horticultural consulting;
          planting plans; park design; golf course design; xeriscape design; streetscape design; landscape master plans;
          consulting arborists; green roof design; garden consultants
      - code: 0782
        title: Lawn and Garden Services
        type: service
        naics: [561730]
        terms: >-
          landscaping; lawn care; lawn mowing; grounds maintenance; landscapers; garden maintenance; gardeners;
          lawn fertilization; lawn weed control; lawn aeration; sod installation; hydroseeding; lawn seeding; mulching;
          leaf removal; yard cleanup; turf management; roadside mowing; cemetery upkeep; flower bed planting;
          athletic field maintenance
      - code: 0783
        title: Ornamental Shrub and Tree Services
        type: service
        naics: [561730]
        terms: >-
          tree services; tree trimming; tree removal; arborists; stump grinding; tree pruning; tree planting;
          shrub care; hedge trimming; tree spraying; tree surgery; tree cabling and bracing; utility line clearance;
          tree transplanting; emergency tree removal; vegetation management
