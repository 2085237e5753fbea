code: 02
title: Agriculture Production Livestock and Animal Specialties
groups:
  - code: 021
    title: Livestock, Except Dairy and Poultry
    industries:
      - code: 0211
        title: Beef Cattle Feedlots
        type: agriculture
        naics: [112112]
        terms: >-
          cattle feedlots; fed cattle; cattle feeding; feedyards; custom cattle feeding; cattle finishing;
          slaughter cattle; grain-fed cattle; finished steers; fed heifers; cattle fattening; beef feedlots; fat cattle;
          finished beef cattle; bull fattening
      - code: 0212
        title: Beef Cattle, Except Feedlots
        type: agriculture
        naics: [112111]
        terms: >-
          beef cattle; cattle ranches; cow-calf operations; feeder calves; stocker cattle; breeding bulls; Angus cattle;
          Hereford cattle; Wagyu cattle; grass-fed cattle; bred heifers; seedstock cattle; live cattle; veal calves;
          cattle backgrounding; cattle; steers; calves; bulls; beef heifers; Brahman cattle; Charolais cattle;
          Simmental cattle; oxen; cattle breeders
      - code: 0213
        title: Hogs
        type: agriculture
        naics: [112210]
        terms: >-
          hogs; pigs; hog farms; swine; feeder pigs; market hogs; piglets; weaner pigs; breeding sows; gilts; boars;
          farrow-to-finish farms; hog finishing; pastured pigs; live pigs; piggeries; pork producers; Duroc pigs;
          Berkshire pigs; swine breeding stock
      - code: 0214
        title: Sheep and Goats
        type: agriculture
        naics: [112410, 112420]
        terms: >-
          sheep; goats; lambs; raw wool; sheep ranches; goat farms; ewes; breeding rams; feeder lambs; meat goats;
          dairy goats; raw goat milk; sheep milk; mohair; greasy wool; raw cashmere; fleeces; live sheep; Merino sheep;
          Dorper sheep; Boer goats; Angora goats; wool growers; wethers
      - code: 0219
        title: General Livestock, Except Dairy and Poultry
        type: agriculture
        naics: [112990]
        terms: >-
          livestock farms; livestock; ranches; mixed livestock ranching; livestock raising; meat animals;
          pasture-raised livestock; heritage breed livestock; breeding stock; show livestock; grazing operations;
          stock farms; live animals; ranchers; graziers
  - code: 024
    title: Dairy Farms
    industries:
      - code: 0241
        title: Dairy Farms
        type: agriculture
        naics: [112120, 112111]
        terms: >-
          dairy farms; raw milk; dairy cows; dairy cattle; dairy heifers; milk producers; bulk farm milk; Holstein cows;
          Jersey cows; organic dairy farms; replacement heifer raising; dairy calves; grass-fed dairy farms; milk cows;
          milking herds; Guernsey cows; Brown Swiss cows; raw buffalo milk
  - code: 025
    title: Poultry and Eggs
    industries:
      - code: 0251
        title: Broiler, Fryer, and Roaster Chickens
        type: agriculture
        naics: [112320]
        terms: >-
          broiler chickens; chicken farms; live chickens; broiler growers; meat chickens; fryer chickens;
          roaster chickens; Cornish hens; capons; free-range chickens; pastured chickens; contract broiler growing;
          poultry farms; live poultry; broilers; cockerels
      - code: 0252
        title: Chicken Eggs
        type: agriculture
        naics: [112310]
        terms: >-
          eggs; egg farms; chicken eggs; shell eggs; cage-free eggs; free-range eggs; organic eggs; pasture-raised eggs;
          brown eggs; table eggs; hatching eggs; laying hens; started pullets; fresh eggs; white eggs; layer farms;
          fertile eggs; point-of-lay pullets; specific-pathogen-free eggs
      - code: 0253
        title: Turkeys and Turkey Eggs
        type: agriculture
        naics: [112330]
        terms: >-
          turkey farms; live turkeys; turkey eggs; turkey growers; heritage turkeys; free-range turkeys;
          turkey hatching eggs; breeder turkeys; tom turkeys; turkey hens; pastured turkeys; contract turkey growing
      - code: 0254
        title: Poultry Hatcheries
        type: agriculture
        naics: [112340]
        terms: >-
          poultry hatcheries; day-old chicks; baby chicks; chicken hatcheries; turkey poults; ducklings; goslings;
          broiler chicks; layer chicks; custom egg hatching; game bird chicks; egg incubation; parent stock chicks;
          sexed chicks; guinea keets; quail chicks
      - code: 0259
        title: Poultry and Eggs, Not Elsewhere Classified
        type: agriculture
        naics: [112390]
        terms: >-
          ducks; geese; quail; game birds; pheasants; duck eggs; quail eggs; duck farms; guinea fowl; partridges;
          squabs; pigeons; ostriches; emus; goose eggs; Pekin ducks; Muscovy ducks; peafowl; chukars; ostrich eggs;
          goose farms; quail farms
  - code: 027
    title: Animal Specialties
    industries:
      - code: 0271
        title: Fur-Bearing Animals and Rabbits
        type: agriculture
        naics: [112930]
        terms: >-
          fur farms; rabbits; mink; mink ranches; chinchillas; fox farms; rabbitries; meat rabbits; Angora rabbits;
          rabbit breeders; ranched mink pelts; farmed fox pelts; nutria; sable farms; raw rabbit pelts;
          raw Angora rabbit hair
      - code: 0272
        title: Horses and Other Equines
        type: agriculture
        naics: [112920]
        terms: >-
          horses; horse breeders; horse farms; stud farms; ponies; donkeys; mules; Thoroughbreds; quarter horses;
          broodmares; stallions; foals; draft horses; sport horses; burros; racehorses; Arabian horses; Standardbreds;
          warmbloods; miniature horses; yearlings; geldings; polo ponies
      - code: 0273
        title: Animal Aquaculture
        type: agriculture
        naics: [112511, 112512, 112519]
        terms: >-
          fish farms; aquaculture; farmed salmon; farmed catfish; farmed trout; tilapia; farmed shrimp; oyster farms;
          mussel farms; clam farms; crawfish farms; shellfish farming; ornamental fish; koi; goldfish; baitfish;
          minnows; tropical fish farms; mariculture; sturgeon farms; abalone farms; shrimp farms; farmed carp;
          farmed sea bass; farmed sea bream; barramundi; farmed pangasius; milkfish; farmed eels; Arctic char;
          scallop farms; crab farms; live aquarium fish; guppies; bettas; farmed coral; turtle farms
      - code: 0279
        title: Animal Specialties, Not Elsewhere Classified
        type: agriculture
        naics: [112990, 112910, 112519]
        terms: >-
          beekeeping; honey; dog breeders; apiaries; honey bees; queen bees; raw beeswax; bee pollen; royal jelly;
          cat breeders; puppies; laboratory animals; laboratory mice; alpacas; llamas; bison; deer farms; elk farms;
          earthworms; insect farms; crickets; mealworms; black soldier fly larvae; beneficial insects; silkworm cocoons;
          alligator farms; frog farms; reptile breeders; aviaries; snail farms; raw honey; comb honey; propolis;
          package bees; nucleus colonies; bumblebees; kittens; purebred dogs; laboratory rats; guinea pigs; hamsters;
          ferrets; parrots; canaries; parakeets; camels; yaks; reindeer; crocodile farms; snake farms;
          medicinal leeches; composting worms; ladybugs; butterfly farms; sericulture; feeder insects
  - code: 029
    title: General Farms, Primarily Livestock and Animal Specialties
    industries:
      - code: 0291
        title: General Farms, Primarily Livestock and Animal Specialties
        type: agriculture
        naics: [112990]
        terms: >-
          animal farms; mixed animal farming; animal husbandry; diversified livestock farms;
          livestock and poultry farms; crop and livestock farms; farm animals; family livestock farms;
          organic livestock farms; smallholdings; homestead farms; rare breed farms
