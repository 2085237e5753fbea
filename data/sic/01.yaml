code: 01
title: Agricultural Production Crops
groups:
  - code: 011
    title: Cash Grains
    industries:
      - code: 0111
        title: Wheat
        type: agriculture
        naics: [111140]
        terms: >-
          wheat; wheat farms; wheat growers; durum wheat; hard red winter wheat; hard red spring wheat;
          soft red winter wheat; soft white wheat; milling wheat; feed wheat; seed wheat; organic wheat; spelt; einkorn;
          emmer; meslin; winter wheat; spring wheat; bread wheat; hard white wheat; club wheat; khorasan wheat;
          wheat berries; wheat straw
      - code: 0112
        title: Rice
        type: agriculture
        naics: [111160]
        terms: >-
          paddy rice; rice farms; rice growers; rough rice; long grain paddy; medium grain paddy; seed rice;
          rice in the husk; basmati paddy; organic rice farming; upland rice; rice cultivation; paddy; rice paddies;
          hybrid rice seed; rice straw
      - code: 0115
        title: Corn
        type: agriculture
        naics: [111150]
        terms: >-
          corn; maize; corn farms; field corn; yellow corn; white corn; dent corn; feed corn; seed corn; shelled corn;
          corn silage; waxy corn; food-grade corn; non-GMO corn; corn growers; flint corn; blue corn; ear corn;
          corn stover; hybrid maize seed
      - code: 0116
        title: Soybeans
        type: agriculture
        naics: [111110]
        terms: >-
          soybeans; soybean farms; soya beans; soybean growers; food-grade soybeans; non-GMO soybeans; organic soybeans;
          soybean seed; yellow soybeans; high-oleic soybeans; identity-preserved soybeans; natto soybeans; soy;
          black soybeans; feed soybeans; crushing soybeans
      - code: 0119
        title: Cash Grains, Not Elsewhere Classified
        type: agriculture
        naics: [111199, 111130, 111120, 111191, 111150]
        terms: >-
          barley; oats; sorghum; grain farms; rye; dry beans; lentils; dry peas; chickpeas; sunflower seeds; canola;
          rapeseed; flaxseed; linseed; safflower seed; mustard seed; sesame seeds; oilseeds; pulses; millet; milo;
          buckwheat; quinoa; triticale; malting barley; wild rice; popcorn farms; pinto beans; kidney beans;
          black beans; navy beans; mung beans; cowpeas; chia seeds; canary seed; camelina; amaranth; teff;
          cereal grains; grain; feed grains; coarse grains; feed barley; milling oats; beans; legumes; fava beans;
          broad beans; dry lima beans; great northern beans; white beans; adzuki beans; garbanzo beans; black-eyed peas;
          pigeon peas; yellow peas; field peas; black gram; lupins; vetch; pearl millet; fonio; niger seed; poppy seeds;
          unpopped popcorn
  - code: 013
    title: Field Crops, Except Cash Grains
    industries:
      - code: 0131
        title: Cotton
        type: agriculture
        naics: [111920]
        terms: >-
          raw cotton; cotton farms; cotton growers; cottonseed; upland cotton; Pima cotton; seed cotton; cotton lint;
          organic cotton; long-staple cotton; cotton planting seed; cotton plantations; cotton; cotton bales;
          Egyptian cotton; fuzzy cottonseed
      - code: 0132
        title: Tobacco
        type: agriculture
        naics: [111910]
        terms: >-
          leaf tobacco; tobacco farms; tobacco growers; burley tobacco; flue-cured tobacco; Virginia tobacco;
          dark fire-cured tobacco; air-cured tobacco; oriental tobacco; shade-grown tobacco; cigar wrapper leaf;
          unstemmed tobacco; tobacco leaves; green tobacco leaf; sun-cured tobacco; cigar filler leaf
      - code: 0133
        title: Sugarcane and Sugar Beets
        type: agriculture
        naics: [111930, 111991]
        terms: >-
          sugarcane; sugar beets; sugarcane farms; sugar beet farms; cane growers; beet growers; sugar plantations;
          seed cane; sugar beet seed; sugar crops; energy cane; chewing cane
      - code: 0134
        title: Irish Potatoes
        type: agriculture
        naics: [111211]
        terms: >-
          potatoes; potato farms; seed potatoes; potato growers; russet potatoes; red potatoes; yellow potatoes;
          white potatoes; fingerling potatoes; chipping potatoes; new potatoes; baking potatoes; processing potatoes;
          Irish potatoes; table potatoes; ware potatoes; purple potatoes; potato minitubers
      - code: 0139
        title: Field Crops, Except Cash Grains, Not Elsewhere Classified
        type: agriculture
        naics: [111940, 111992, 111998, 111219]
        terms: >-
          hay; alfalfa; peanuts; sweet potatoes; hops; hay farms; timothy hay; hay bales; grass seed; clover;
          forage crops; haylage; yams; groundnuts; peanut farms; industrial hemp; hemp biomass; mint farms; broomcorn;
          switchgrass; miscanthus; cover crop seed; alfalfa seed; cassava; fiber flax; raw jute; kenaf; guar; straw;
          straw bales; fodder; silage; Bermuda grass hay; orchard grass; Sudan grass; lucerne; ryegrass seed;
          fescue seed; clover seed; pasture seed; raw peanuts; peanut kernels; hop cones; hop pellets; hemp seeds;
          castor beans; jojoba seeds; taro; manioc; ginger root; tea plantations; medicinal herb farms; ginseng farms;
          lavender farms; aloe vera leaves; agave farms; stevia leaves; saffron farms; chicory root; pyrethrum flowers;
          raw sisal; peppermint leaves
  - code: 016
    title: Vegetables and Melons
    industries:
      - code: 0161
        title: Vegetables and Melons
        type: agriculture
        naics: [111219]
        terms: >-
          fresh vegetables; vegetable farms; melons; tomatoes; lettuce; onions; carrots; broccoli; cabbage; cauliflower;
          sweet corn; bell peppers; chili peppers; cucumbers; squash; zucchini; pumpkins; watermelons; cantaloupes;
          honeydew melons; spinach; kale; leafy greens; celery; asparagus; green beans; green peas; garlic; leeks;
          eggplants; radishes; beets; turnips; artichokes; Brussels sprouts; okra; parsley; bok choy;
          organic vegetables; market gardens; produce growers; vegetables; truck farms; shallots; scallions;
          green onions; romaine; iceberg lettuce; arugula; endive; escarole; radicchio; collard greens; Swiss chard;
          mustard greens; watercress; napa cabbage; kohlrabi; parsnips; rutabagas; daikon; celeriac; fennel bulbs;
          rhubarb; snow peas; snap beans; jalapenos; tomatillos; cherry tomatoes; gourds; bitter melon; muskmelons;
          fresh herbs; cilantro; fresh basil; root vegetables
  - code: 017
    title: Fruits and Tree Nuts
    industries:
      - code: 0171
        title: Berry Crops
        type: agriculture
        naics: [111333, 111334]
        terms: >-
          berries; strawberries; blueberries; raspberries; blackberries; cranberries; berry farms; currants;
          gooseberries; boysenberries; elderberries; aronia berries; loganberries; cranberry bogs;
          pick-your-own berries; lingonberries; dewberries; mulberries; black currants; sea buckthorn berries;
          haskap berries
      - code: 0172
        title: Grapes
        type: agriculture
        naics: [111332]
        terms: >-
          grapes; vineyards; wine grapes; table grapes; grape growers; raisin grapes; juice grapes; seedless grapes;
          Concord grapes; muscadine grapes; Chardonnay grapes; Cabernet Sauvignon grapes; viticulture; red globe grapes;
          Thompson seedless grapes; muscat grapes; Pinot Noir grapes
      - code: 0173
        title: Tree Nuts
        type: agriculture
        naics: [111335]
        terms: >-
          tree nuts; almonds; walnuts; pecans; pistachios; hazelnuts; macadamia nuts; chestnuts; raw cashews; filberts;
          nut orchards; almond growers; in-shell nuts; pecan groves; tung nuts; almond kernels; walnut kernels;
          pine nuts; Brazil nuts; black walnuts; pistachio orchards
      - code: 0174
        title: Citrus Fruits
        type: agriculture
        naics: [111310, 111320]
        terms: >-
          citrus fruit; oranges; lemons; limes; grapefruit; tangerines; mandarins; clementines; citrus groves;
          navel oranges; Valencia oranges; blood oranges; tangelos; pomelos; kumquats; citrus growers; satsumas;
          key limes; citrons; yuzu; bergamot fruit; kinnow; bitter oranges
      - code: 0175
        title: Deciduous Tree Fruits
        type: agriculture
        naics: [111331, 111339]
        terms: >-
          apples; peaches; pears; cherries; fruit orchards; plums; apricots; nectarines; stone fruit; apple orchards;
          cider apples; tart cherries; persimmons; pomegranates; quinces; prune plums; pluots; sweet cherries;
          Asian pears; Fuji apples; Gala apples; crabapples; damsons; pome fruit; peach orchards
      - code: 0179
        title: Fruits and Tree Nuts, Not Elsewhere Classified
        type: agriculture
        naics: [111339, 111336]
        terms: >-
          avocados; bananas; tropical fruit; olives; pineapples; mangoes; dates; figs; kiwifruit; papayas; guavas;
          coconuts; plantains; passion fruit; dragon fruit; lychees; coffee farms; coffee cherries; cacao farms;
          olive groves; oil palm plantations; fruit farms; fresh fruit; exotic fruit; durians; jackfruit; mangosteens;
          rambutans; longans; star fruit; soursop; cherimoyas; breadfruit; tamarind; loquats; jujubes; prickly pears;
          Medjool dates; green coffee beans; cocoa beans; areca nuts; kola nuts; oil palm fruit; banana plantations
  - code: 018
    title: Horticultural Specialties
    industries:
      - code: 0181
        title: Ornamental Floriculture and Nursery Products
        type: agriculture
        naics: [111421, 111422]
        terms: >-
          nursery stock; plant nurseries; cut flowers; bedding plants; potted plants; shrubs; shade trees; sod;
          sod farms; turfgrass; flower bulbs; perennials; annuals; houseplants; foliage plants; roses; orchids; tulips;
          chrysanthemums; poinsettias; succulents; fruit tree saplings; rootstock; seedlings; plant plugs; flower seeds;
          vegetable seeds; ornamental grasses; native plants; hanging baskets; flower farms; florist greens; palm trees;
          tissue culture plants; greenhouse growers; flowers; live plants; ornamental plants; floriculture;
          horticulture; carnations; lilies; gerberas; gladioli; peonies; hydrangeas; daffodils; geraniums; petunias;
          begonias; anthuriums; azaleas; ferns; cacti; bonsai; lucky bamboo; aquatic plants; ground covers;
          hedge plants; topiaries; evergreens; rose bushes; grapevine cuttings; rooted cuttings; vegetable transplants;
          herb plants; garden seeds; wildflower seeds; corms; cut foliage
      - code: 0182
        title: Food Crops Grown Under Cover
        type: agriculture
        naics: [111419, 111411]
        terms: >-
          greenhouse vegetables; mushrooms; hydroponic produce; vertical farms; greenhouse tomatoes; hydroponic lettuce;
          microgreens; bean sprouts; alfalfa sprouts; greenhouse cucumbers; greenhouse peppers; greenhouse herbs;
          mushroom farms; shiitake mushrooms; oyster mushrooms; mushroom spawn; indoor farming; aquaponic greens;
          cultivated seaweed; indoor cannabis cultivation; button mushrooms; portobello mushrooms; enoki mushrooms;
          lion's mane mushrooms; wheatgrass; pea shoots; greenhouse strawberries; hothouse produce; edible flowers
  - code: 019
    title: General Farms, Primarily Crop
    industries:
      - code: 0191
        title: General Farms, Primarily Crop
        type: agriculture
        naics: [111998]
        terms: >-
          crop farms; farms; mixed crop farming; row crop farms; family farms; organic farms; diversified crop farms;
          arable farming; community supported agriculture; regenerative farms; contract crop growing; urban farms;
          farmers; cooperative farms; cash crop farms
