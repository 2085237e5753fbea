code: 09
title: Fishing, Hunting, and Trapping
groups:
  - code: 091
    title: Commercial Fishing
    industries:
      - code: 0912
        title: Finfish
        type: agriculture
        naics: [114111]
        terms: >-
          wild-caught fish; commercial fishing; wild salmon; tuna; cod; pollock; halibut; haddock; herring; mackerel;
          sardines; anchovies; flounder; snapper; grouper; swordfish; menhaden; hake; eels; trawl fishing;
          longline fishing; fishing fleets; fresh fish; fishermen; fisheries; skipjack; yellowfin tuna; albacore;
          horse mackerel; whiting; plaice; turbot; sea bass; mahi-mahi; monkfish; rockfish; sablefish; mullet; pomfret;
          ribbonfish; croaker; smelt; perch; walleye; shark
      - code: 0913
        title: Shellfish
        type: agriculture
        naics: [114112]
        terms: >-
          shellfish; wild shrimp; lobsters; crabs; oysters; clams; scallops; mussels; squid; octopus; king crab;
          blue crabs; Dungeness crab; wild crayfish; prawns; conch; shrimpers; lobster fishing; crustaceans; mollusks;
          live lobsters; spiny lobsters; snow crab; mud crabs; langoustines; cuttlefish; cockles; whelks; wild abalone;
          geoducks; razor clams; quahogs
      - code: 0919
        title: Miscellaneous Marine Products
        type: agriculture
        naics: [114119, 111998]
        terms: >-
          seaweed; sea urchins; natural sponges; wild kelp; sea cucumbers; sea moss; cultured pearl farms; raw coral;
          seashells; marine bait worms; krill; edible jellyfish; wild frogs; rockweed harvesting; Irish moss; dulse;
          sargassum; Gracilaria seaweed; Eucheuma seaweed; raw mother-of-pearl shells; trochus shells; cuttlebone;
          brine shrimp cysts; bloodworms
  - code: 092
    title: Fish Hatcheries and Preserves
    industries:
      - code: 0921
        title: Fish Hatcheries and Preserves
        type: agriculture
        naics: [112511, 112512]
        terms: >-
          fish hatcheries; fingerlings; fish fry; pond stocking fish; trout hatcheries; salmon smolts; eyed fish eggs;
          fishing preserves; oyster spat; shellfish hatcheries; shrimp postlarvae; broodstock; lake stocking; fish seed;
          elvers; tilapia fry; bass fingerlings; catfish fingerlings; clam seed
  - code: 097
    title: Hunting and Trapping, and Game Propagation
    industries:
      - code: 0971
        title: Hunting and Trapping, and Game Propagation
        type: agriculture
        naics: [114210]
        terms: >-
          hunting preserves; fur trapping; game preserves; commercial hunting; game propagation; trappers;
          wild fur pelts; game ranches; wild game; game management; pheasant hunting preserves; wildlife trapping;
          game retreats; hunting ranches; deer hunting preserves; wild beaver pelts; muskrat pelts; shed antlers;
          gamekeeping
