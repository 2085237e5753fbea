code: 51
title: Wholesale Trade-Nondurable Goods
groups:
  - code: 511
    title: Paper and Paper Products
    industries:
      - code: 5111
        title: Printing and Writing Paper
        type: wholesale
        naics: [424110, 459410, 425120]
        terms: >-
          printing paper; writing paper; fine paper; paper merchants; offset paper; coated paper; uncoated freesheet;
          bond paper; book paper; text and cover paper; card stock; newsprint; groundwood paper; magazine paper;
          envelope paper; carbonless paper; digital printing paper; wide-format paper; recycled printing paper;
          cotton paper; ledger paper; security paper; parent sheets; web offset rolls; label stock
      - code: 5112
        title: Stationery and Office Supplies
        type: wholesale
        naics: [424120, 459410, 425120]
        terms: >-
          office supplies; stationery; business forms; copy paper; envelopes; pens; pencils; markers; highlighters;
          notebooks; notepads; sticky notes; planners; file folders; ring binders; index cards; paper clips; staplers;
          desk accessories; correction tape; toner cartridges; ink cartridges; printer ribbons; receipt paper rolls;
          computer paper; carbon paper; mailing labels; ledgers; receipt books; greeting cards; social stationery;
          photo albums; scrapbooks; school supplies; commercial stationers
      - code: 5113
        title: Industrial and Personal Service Paper
        type: wholesale
        naics: [424130, 425120]
        terms: >-
          packaging supplies; corrugated boxes; disposable food packaging; paper products; shipping supplies;
          cardboard boxes; shipping cartons; folding cartons; paperboard; kraft paper; wrapping paper; tissue paper;
          butcher paper; waxed paper; paper bags; plastic bags; trash bags; padded mailers; mailing tubes; packing tape;
          gummed tape; stretch wrap; paper towels; toilet paper; facial tissues; paper napkins; paper cups;
          plastic cups; paper plates; disposable cutlery; drinking straws; takeout containers; pizza boxes;
          compostable tableware; fiber drums; paper patterns
  - code: 512
    title: Drugs, Drug Proprietaries, and Druggists' Sundries
    industries:
      - code: 5122
        title: Drugs, Drug Proprietaries, and Druggists' Sundries
        type: wholesale
        naics: [424210, 456110, 456191, 425120]
        terms: >-
          pharmaceuticals; over-the-counter medicines; health and beauty products; prescription drugs; generic drugs;
          specialty pharmaceuticals; vaccines; biologics; blood plasma products; antibiotics; injectable drugs; insulin;
          pain relievers; cold remedies; antiseptics; veterinary drugs; active pharmaceutical ingredients;
          diagnostic test kits; vitamins; dietary supplements; herbal remedies; cosmetics; perfumes; skin care products;
          hair care products; shampoo; toiletries; toilet soap; deodorants; sunscreen; toothpaste; toothbrushes; razors;
          razor blades; feminine hygiene products; condoms; adhesive bandages; hand sanitizer; drugstore sundries;
          pharmaceutical distributors
  - code: 513
    title: Apparel, Piece Goods, and Notions
    industries:
      - code: 5131
        title: Piece Goods, Notions, and Other Dry Goods
        type: wholesale
        naics: [424310, 313310, 425120]
        terms: >-
          fabrics; textiles; sewing notions; piece goods; cotton fabric; wool fabric; silk fabric; linen fabric;
          polyester fabric; nylon fabric; knit fabrics; denim; canvas; fleece fabric; upholstery fabric; drapery fabric;
          coated fabrics; nonwoven fabrics; fiberglass cloth; linings; interlinings; lace; ribbons; trimmings; elastic;
          webbing; bias binding; buttons; zippers; snap fasteners; hook-and-loop tape; sewing thread; sewing needles;
          woven labels; shoulder pads; hair accessories; textile converters; fabric jobbers
      - code: 5136
        title: Men's and Boys' Clothing and Furnishings
        type: wholesale
        naics: [424350, 423910, 425120]
        terms: >-
          men's clothing; boys' clothing; workwear; menswear; men's suits; sport coats; dress shirts; polo shirts;
          T-shirts; blank apparel; sweatshirts; men's sweaters; men's trousers; men's jeans; men's shorts;
          men's outerwear; men's sportswear; men's swimwear; men's underwear; men's sleepwear; men's socks; neckties;
          men's belts; men's hats; baseball caps; men's gloves; work gloves; work uniforms; coveralls;
          high-visibility clothing; athletic uniforms; handkerchiefs; umbrellas
      - code: 5137
        title: Women's, Children's, and Infants' Clothing and Accessories
        type: wholesale
        naics: [424350, 423910, 425120]
        terms: >-
          women's clothing; children's clothing; baby clothes; fashion accessories; dresses; blouses; skirts;
          women's suits; women's pants; women's jeans; leggings; women's sweaters; women's coats; fur coats;
          women's activewear; women's swimwear; lingerie; bras; shapewear; women's sleepwear; hosiery;
          maternity clothing; bridal gowns; girls' clothing; school uniforms; medical scrubs; women's uniforms;
          handbags; purses; scarves; women's hats; women's gloves; women's belts; diapers; baby bibs; boutique apparel
      - code: 5139
        title: Footwear
        type: wholesale
        naics: [424340, 425120]
        terms: >-
          footwear; shoes; boots; athletic shoes; sneakers; men's shoes; women's shoes; children's shoes; baby shoes;
          dress shoes; casual shoes; leather shoes; canvas shoes; high heels; loafers; sandals; flip-flops; slippers;
          clogs; work boots; safety shoes; rubber boots; hiking boots; western boots; insoles; shoe accessories
  - code: 514
    title: Groceries and Related Products
    industries:
      - code: 5141
        title: Groceries, General Line
        type: wholesale
        naics: [424410, 445110, 425120]
        terms: >-
          groceries; food service distributors; grocery distributors; general line groceries;
          broadline food distributors; wholesale grocers; food brokers; food importers; food exporters;
          cash and carry groceries; supermarket groceries; convenience store groceries; restaurant food supply;
          institutional food supply; school food supply; hotel food supply; ship provisions; dry groceries;
          grocery staples; private label groceries; ethnic groceries; Asian groceries; Hispanic groceries;
          closeout groceries; grocery cooperatives
      - code: 5142
        title: Packaged Frozen Foods
        type: wholesale
        naics: [424420, 445298, 425120]
        terms: >-
          frozen foods; frozen vegetables; frozen meals; frozen fruit; frozen berries; IQF produce; frozen french fries;
          frozen potato products; frozen pizza; frozen appetizers; frozen dumplings; frozen entrees; frozen soups;
          frozen breakfast foods; frozen waffles; frozen dough; frozen bakery products; frozen pies;
          frozen juice concentrate; frozen meat; frozen burger patties; frozen poultry; frozen chicken nuggets;
          packaged frozen seafood; frozen fish sticks; frozen plant-based foods; frozen food distributors
      - code: 5143
        title: Dairy Products, Except Dried or Canned
        type: wholesale
        naics: [424430, 445298, 425120]
        terms: >-
          dairy products; milk; cheese; butter; ice cream; yogurt; cream; half-and-half; sour cream; buttermilk;
          cottage cheese; cream cheese; cheddar; mozzarella; parmesan; goat cheese; processed cheese; specialty cheese;
          kefir; flavored milk; lactose-free milk; bulk raw milk; frozen yogurt; gelato; ice cream novelties;
          soft serve mix; dairy distributors
      - code: 5144
        title: Poultry and Poultry Products
        type: wholesale
        naics: [424440, 445240, 425120]
        terms: >-
          poultry; eggs; fresh chicken; fresh turkey; whole chickens; chicken breasts; chicken wings; chicken thighs;
          chicken leg quarters; chicken feet; chicken giblets; ground turkey; duck; goose; quail; Cornish hens;
          dressed poultry; live poultry; halal chicken; free-range chicken; shell eggs; cage-free eggs; liquid eggs;
          quail eggs; egg distributors
      - code: 5145
        title: Confectionery
        type: wholesale
        naics: [424450, 445292, 425120]
        terms: >-
          candy; snack foods; chocolate; confectionery; candy bars; hard candy; gummy candy; lollipops; licorice;
          caramels; toffee; fudge; marshmallows; mints; chewing gum; bulk candy; sugar-free candy; potato chips;
          tortilla chips; corn chips; cheese puffs; pretzels; popcorn; roasted nuts; salted peanuts; trail mix;
          fountain syrups; dessert toppings; concession snacks; vending snacks
      - code: 5146
        title: Fish and Seafoods
        type: wholesale
        naics: [424460, 445250, 425120]
        terms: >-
          seafood; fresh fish; shellfish; fish fillets; salmon; tuna; cod; halibut; tilapia; catfish; trout; snapper;
          sea bass; mackerel; shrimp; prawns; lobster; crab; crawfish; oysters; clams; mussels; scallops; squid;
          octopus; smoked fish; salted fish; caviar; sushi-grade fish; live seafood; bulk frozen fish;
          seafood distributors
      - code: 5147
        title: Meats and Meat Products
        type: wholesale
        naics: [424470, 445240, 311612, 425120]
        terms: >-
          meat; beef; pork; lamb; veal; mutton; goat meat; bison; game meat; boxed beef; steaks; ground beef;
          portion-cut meats; beef brisket; pork ribs; pork loins; pork bellies; bacon; ham; sausages; hot dogs;
          deli meats; salami; cured meats; smoked meats; offal; lard; halal meat; kosher meat; grass-fed beef;
          meat purveyors
      - code: 5148
        title: Fresh Fruits and Vegetables
        type: wholesale
        naics: [424480, 445230, 425120]
        terms: >-
          fresh produce; fresh fruit; fresh vegetables; produce distributors; organic produce; apples; pears; bananas;
          citrus fruit; oranges; lemons; limes; table grapes; berries; melons; peaches; cherries; avocados; mangoes;
          pineapples; tropical fruit; potatoes; sweet potatoes; onions; garlic; tomatoes; peppers; cucumbers; lettuce;
          leafy greens; carrots; broccoli; cabbage; asparagus; mushrooms; fresh herbs; fresh ginger; fresh-cut produce;
          banana ripening
      - code: 5149
        title: Groceries and Related Products, Not Elsewhere Classified
        type: wholesale
        naics: [424490, 445298, 312112, 425120]
        terms: >-
          specialty foods; beverages; canned foods; food ingredients; coffee; tea; bakery products; soft drinks;
          bottled water; sparkling water; fruit juices; energy drinks; sports drinks; kombucha; plant-based milk;
          beverage concentrates; cocktail mixers; green coffee; coffee pods; cocoa powder; bread; cakes; cookies;
          crackers; tortillas; bakery supplies; baking mixes; flour; yeast; starch; refined sugar; sweeteners; honey;
          maple syrup; molasses; table salt; spices; seasonings; dried herbs; flavoring extracts; cooking oil;
          olive oil; shortening; margarine; vinegar; sauces; condiments; salad dressings; pickles; olives; jams;
          peanut butter; rice; pasta; noodles; breakfast cereals; protein bars; canned vegetables; canned fruit;
          canned fish; canned meat; soups; dried fruit; shelled nuts; milk powder; condensed milk; whey powder;
          baby food; infant formula; tofu; plant-based meat; prepared salads; packaged sandwiches; health foods;
          organic foods; gluten-free foods; gourmet foods; malt; hops; sausage casings; pet food
  - code: 515
    title: Farm-Product Raw Materials
    industries:
      - code: 5153
        title: Grain and Field Beans
        type: wholesale
        naics: [424510, 425120]
        terms: >-
          grain; soybeans; grain elevators; corn; wheat; durum wheat; barley; oats; rye; grain sorghum; millet;
          buckwheat; paddy rice; feed grains; organic grain; dry beans; pinto beans; black beans; kidney beans;
          navy beans; dry peas; lentils; chickpeas; pulses; grain merchants; grain exporters;
          grain marketing cooperatives
      - code: 5154
        title: Livestock
        type: wholesale
        naics: [424520, 425120]
        terms: >-
          livestock; cattle; livestock auctions; hogs; sheep; goats; beef cattle; feeder cattle; fed cattle;
          stocker calves; dairy cows; replacement heifers; breeding bulls; cull cows; veal calves; feeder pigs;
          market hogs; sows; feeder lambs; ewes; sale barns; cattle dealers; livestock order buyers;
          livestock marketing; livestock exporters
      - code: 5159
        title: Farm-Product Raw Materials, Not Elsewhere Classified
        type: wholesale
        naics: [424590, 425120]
        terms: >-
          raw cotton; hides and skins; leaf tobacco; raw wool; agricultural commodities; cotton merchants;
          cotton linters; cottonseed; wool tops; mohair; raw silk; raw furs; pelts; cattle hides; sheepskins;
          animal hair; bristles; feathers; raw jute; sisal fiber; flax fiber; raw hemp; oilseeds; sunflower seeds;
          canola seed; sesame seeds; copra; raw peanuts; in-shell nuts; cocoa beans; raw sugar; broomcorn; horses;
          mules; baby chicks; honeybees; bovine semen; tobacco auctions
  - code: 516
    title: Chemicals and Allied Products
    industries:
      - code: 5162
        title: Plastics Materials and Basic Forms and Shapes
        type: wholesale
        naics: [424610, 425120]
        terms: >-
          plastic resins; plastic sheet; plastic film; plastic rod; plastic tubing; plastic pellets; polyethylene resin;
          polypropylene resin; PVC resin; PET resin; polystyrene resin; ABS resin; nylon resin; engineering plastics;
          thermoplastic elastomers; recycled resins; bioplastics; plastic compounds; color masterbatch; acrylic sheet;
          polycarbonate sheet; HDPE sheet; UHMW sheet; acetal rod; PTFE shapes; PEEK shapes; phenolic laminates;
          plastic profiles; 3D printing filament; plastics distributors
      - code: 5169
        title: Chemicals and Allied Products, Not Elsewhere Classified
        type: wholesale
        naics: [424690, 425120]
        terms: >-
          industrial chemicals; specialty chemicals; chemical distributors; industrial gases; solvents;
          cleaning chemicals; acids; sulfuric acid; hydrochloric acid; nitric acid; phosphoric acid; citric acid;
          alkalis; caustic soda; soda ash; sodium bicarbonate; chlorine; bleach; hydrogen peroxide; ammonia;
          calcium chloride; industrial salt; road salt; acetone; methanol; isopropyl alcohol; industrial alcohol;
          toluene; glycols; glycerin; surfactants; detergents; disinfectants; degreasers; polishes;
          water treatment chemicals; pool chemicals; oilfield chemicals; drilling mud; metal finishing chemicals;
          textile chemicals; laboratory reagents; food additives; cosmetic ingredients; essential oils; aroma chemicals;
          dyes; titanium dioxide; carbon black; activated carbon; catalysts; plasticizers; silicones; synthetic rubber;
          epoxy resins; adhesives; sealants; concrete admixtures; corrosion inhibitors; antifreeze;
          diesel exhaust fluid; automotive chemicals; refrigerants; welding gases; oxygen; nitrogen; argon; helium;
          acetylene; carbon dioxide; dry ice; explosives; turpentine; rosin; coal tar products; industrial waxes;
          gelatin; synthetic fibers
  - code: 517
    title: Petroleum and Petroleum Products
    industries:
      - code: 5171
        title: Petroleum Bulk Stations and Terminals
        type: wholesale
        naics: [424710, 457210]
        terms: >-
          fuel terminals; petroleum bulk plants; bulk fuel; petroleum terminals; bulk fuel stations; fuel depots;
          oil terminals; crude oil terminals; gasoline terminals; diesel terminals; jet fuel terminals;
          heating oil terminals; LPG terminals; propane bulk plants; asphalt terminals; biofuel terminals;
          marine fuel terminals; petroleum tank farms; fuel loading racks; rack fuel supply; bulk gasoline; bulk diesel;
          bulk heating oil; bulk propane; bulk kerosene
      - code: 5172
        title: Petroleum and Petroleum Products Wholesalers, Except Bulk Stations and Terminals
        type: wholesale
        naics: [424720, 425120]
        terms: >-
          petroleum products; diesel fuel; lubricants; fuel distributors; gasoline; jet fuel; aviation gasoline;
          kerosene; fuel oil; bunker fuel; off-road diesel; biodiesel; renewable diesel; ethanol fuel blends; crude oil;
          naphtha; liquefied petroleum gas; butane; motor oil; hydraulic oil; gear oil; transmission fluid;
          lubricating grease; metalworking fluids; base oils; bitumen; paraffin wax; fleet fueling; aircraft fueling;
          ship bunkering; oil jobbers; petroleum brokers
  - code: 518
    title: Beer, Wine, and Distilled Alcoholic Beverages
    industries:
      - code: 5181
        title: Beer and Ale
        type: wholesale
        naics: [424810, 445320, 425120]
        terms: >-
          beer; ale; beer distributors; craft beer; imported beer; domestic beer; lager; pilsner; India pale ale;
          pale ale; stout; porter; wheat beer; sour beer; light beer; draft beer; beer kegs; bottled beer; canned beer;
          malt liquor; flavored malt beverages; hard seltzer; nonalcoholic beer; gluten-free beer; beer importers
      - code: 5182
        title: Wine and Distilled Alcoholic Beverages
        type: wholesale
        naics: [424820, 445320, 425120]
        terms: >-
          wine; distilled spirits; liquor; wine importers; liquor distributors; red wine; white wine; rose wine;
          sparkling wine; champagne; fortified wine; vermouth; bulk wine; wine coolers; sake; hard cider; whiskey;
          bourbon; Scotch whisky; vodka; gin; rum; tequila; mezcal; brandy; cognac; liqueurs; neutral spirits;
          ready-to-drink cocktails
  - code: 519
    title: Miscellaneous Nondurable Goods
    industries:
      - code: 5191
        title: Farm Supplies
        type: wholesale
        naics: [424910, 444240, 425120]
        terms: >-
          farm supplies; fertilizer; animal feed; crop seeds; agricultural chemicals; pesticides; herbicides;
          insecticides; fungicides; urea; potash; phosphate fertilizers; NPK fertilizers; organic fertilizers;
          agricultural lime; soil amendments; potting soil; mulch; seed corn; grass seed; vegetable seeds; flower seeds;
          flower bulbs; livestock feed; poultry feed; horse feed; feed additives; mineral blocks; soybean meal; hay;
          alfalfa; straw; animal bedding; baler twine; silage wrap; greenhouse supplies; beekeeping supplies;
          harness equipment; farm supply cooperatives
      - code: 5192
        title: Books, Periodicals, and Newspapers
        type: wholesale
        naics: [424920, 425120]
        terms: >-
          books; magazines; newspapers; book distributors; periodicals; trade books; paperbacks; hardcover books;
          textbooks; children's books; reference books; professional books; religious books; Bibles;
          foreign-language books; library books; remaindered books; comic books; graphic novels; coloring books;
          academic journals; atlases; magazine distributors; newspaper distributors; library book jobbers
      - code: 5193
        title: Flowers, Nursery Stock, and Florists' Supplies
        type: wholesale
        naics: [424930, 444240, 425120]
        terms: >-
          cut flowers; nursery stock; florist supplies; roses; carnations; chrysanthemums; tulips; lilies; orchids;
          tropical flowers; cut greenery; dried flowers; preserved flowers; artificial flowers; artificial plants;
          potted plants; houseplants; succulents; bedding plants; perennials; shrubs; ornamental trees; fruit trees;
          floral foam; floral wire; floral containers; wreaths; flower importers
      - code: 5194
        title: Tobacco and Tobacco Products
        type: wholesale
        naics: [424940, 459991, 425120]
        terms: >-
          tobacco products; cigarettes; cigars; tobacco distributors; cigarillos; little cigars; premium cigars;
          clove cigarettes; pipe tobacco; rolling tobacco; chewing tobacco; smokeless tobacco; snuff; snus;
          hookah tobacco; heated tobacco; nicotine pouches; e-cigarettes; disposable vapes; e-liquids; vape pods;
          cigar wraps; cigar importers; cigarette stamping agents; vape distributors
      - code: 5198
        title: Paints, Varnishes, and Supplies
        type: wholesale
        naics: [424950, 425120]
        terms: >-
          paint; varnishes; painting supplies; coatings; architectural paint; industrial coatings; automotive paint;
          marine paint; powder coatings; floor coatings; primers; enamels; lacquers; shellac; wood stains; spray paint;
          paint thinners; paint removers; paint colorants; pigments; paintbrushes; paint rollers; painter's tape;
          drop cloths; spackling paste; wallpaper; commercial wallcoverings
      - code: 5199
        title: Nondurable Goods, Not Elsewhere Classified
        type: wholesale
        naics: [424990, 541890, 459420, 459910, 425120]
        terms: >-
          promotional products; giftware; general merchandise; pet supplies; novelties; advertising specialties;
          corporate gifts; branded merchandise; souvenirs; keychains; lanyards; gift baskets; party supplies; balloons;
          holiday decorations; Christmas ornaments; Christmas trees; candles; incense; figurines; statuary; handicrafts;
          wicker baskets; art supplies; artists' canvas; art prints; posters; calendars; dollar store merchandise;
          closeout merchandise; pet toys; pet collars; cat litter; aquarium supplies; tropical fish; pet birds;
          live bait; leather; leather cut stock; small leather goods; dressed furs; chamois; natural sponges; yarn;
          felt; burlap; jute bags; textile bags; tote bags; tarpaulins; foam rubber; packaging foam; natural rubber;
          natural latex; cork; wood pulp; sawdust; charcoal; matches; lighters; smoking accessories; rolling papers;
          wigs; hair extensions; hairbrushes; clothes hangers; packaged ice; inedible tallow; industrial vegetable oils;
          linseed oil
