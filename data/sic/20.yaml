code: 20
title: Food and Kindred Products
groups:
  - code: 201
    title: Meat Products
    industries:
      - code: 2011
        title: Meat Packing Plants
        type: manufacturing
        naics: [311611]
        terms: >-
          beef; pork; meat packers; fresh meat; slaughterhouses; lamb; veal; mutton; goat meat; boxed beef;
          beef carcasses; primal cuts; steaks; ground beef; beef brisket; beef trimmings; pork loins; pork bellies;
          pork ribs; pork chops; frozen beef; frozen pork; edible offal; variety meats; beef liver; tripe; lard;
          raw cattle hides; sheepskins; halal meat; kosher beef; grass-fed beef; bison meat; horse meat; abattoirs;
          meat; red meat; chilled beef; buffalo meat; beef tenderloin; ribeye; striploin; sirloin; beef chuck;
          short ribs; oxtail; beef tongue; beef bones; omasum; sweetbreads; Wagyu beef; ground pork; pork shoulder;
          pork tenderloin; spareribs; pig feet; pork carcasses; fatback; lamb chops; rack of lamb; leg of lamb; venison;
          wet salted hides; calfskins; pigskins; suet; edible tallow; custom slaughtering
      - code: 2013
        title: Sausages and Other Prepared Meat Products
        type: manufacturing
        naics: [311612, 311613]
        terms: >-
          sausages; bacon; ham; deli meats; hot dogs; processed meats; salami; pepperoni; bologna; frankfurters;
          bratwurst; chorizo; prosciutto; pastrami; corned beef; roast beef; beef jerky; meat snack sticks;
          smoked meats; cured meats; charcuterie; luncheon meat; canned meat; meatballs; hamburger patties;
          breakfast sausage; pulled pork; liver pate; natural sausage casings; portion-cut meats; case-ready meat;
          cold cuts; kielbasa; biltong; salt pork; meat products; mortadella; pancetta; capicola; soppressata;
          serrano ham; Canadian bacon; bacon bits; wieners; Vienna sausages; summer sausage; andouille; knockwurst;
          liverwurst; blood sausage; head cheese; scrapple; meatloaf; gyro meat; doner kebab meat; beef stew;
          potted meat; meat extract; pork floss; dried beef; hog casings; sheep casings; collagen casings;
          sous vide meats
      - code: 2015
        title: Poultry Slaughtering and Processing
        type: manufacturing
        naics: [311615, 311999]
        terms: >-
          chicken; poultry processing; turkey meat; chicken breasts; chicken wings; chicken thighs;
          chicken leg quarters; drumsticks; whole chickens; frozen chicken; chicken nuggets; chicken tenders;
          chicken patties; ground turkey; whole turkeys; deli turkey; turkey bacon; chicken sausage; duck meat;
          goose meat; rabbit meat; chicken feet; giblets; mechanically separated chicken; canned chicken; halal chicken;
          liquid eggs; egg powder; egg whites; frozen egg yolks; peeled hard-boiled eggs; foie gras; poultry meat;
          chicken paws; chicken gizzards; chicken livers; chicken backs; chicken fillets; ground chicken;
          chicken franks; breaded chicken; turkey breast; smoked turkey; duck breast; quail meat; ostrich meat;
          dressed poultry; egg products; dried egg albumen; egg yolk powder; frozen omelets; salted duck eggs
  - code: 202
    title: Dairy Products
    industries:
      - code: 2021
        title: Creamery Butter
        type: manufacturing
        naics: [311512]
        terms: >-
          butter; creamery butter; unsalted butter; salted butter; cultured butter; whipped butter;
          European-style butter; ghee; clarified butter; butter oil; anhydrous milkfat; bulk butter; butter sticks;
          butter portions; whey butter; compound butter; organic butter; grass-fed butter; pastry butter sheets;
          spreadable butter; goat butter; sweet cream butter; garlic butter; butter churning; butter creameries;
          lactic butter; concentrated butter; butterfat
      - code: 2022
        title: Natural, Processed, and Imitation Cheese
        type: manufacturing
        naics: [311513]
        terms: >-
          cheese; cheddar; mozzarella; processed cheese; Parmesan; Swiss cheese; cream cheese; shredded cheese;
          sliced cheese; string cheese; American cheese; Monterey Jack; provolone; Gouda; Brie; Camembert; blue cheese;
          feta; goat cheese; ricotta; mascarpone; queso fresco; paneer; cheese curds; grated cheese; cheese spreads;
          cheese dips; cheese powder; imitation cheese; vegan cheese; artisan cheese; liquid whey; cheesemakers;
          Emmental; Gruyere; Edam; Colby; Havarti; Muenster; Asiago; Romano; pecorino; Gorgonzola; Manchego; halloumi;
          burrata; cotija; pizza cheese; smoked cheese; cheese sauce; cheese analogs
      - code: 2023
        title: Dry, Condensed, and Evaporated Dairy Products
        type: manufacturing
        naics: [311514, 311511]
        terms: >-
          milk powder; condensed milk; evaporated milk; infant formula; whey protein; nonfat dry milk; skim milk powder;
          whole milk powder; whey powder; whey protein isolate; milk protein concentrate; casein; caseinates; lactose;
          buttermilk powder; cream powder; nondairy creamer; coffee creamer; malted milk; ice cream mix; soft serve mix;
          milkshake mix; protein powder; meal replacement shakes; whey permeate; colostrum powder; dulce de leche;
          yogurt powder; dairy ingredients; powdered milk; baby formula; full cream milk powder; fat-filled milk powder;
          sweetened condensed milk; whey protein concentrate; demineralized whey; lactoferrin; lactalbumin;
          goat milk powder; coffee whitener; whipped topping powder; canned milk; growing-up milk
      - code: 2024
        title: Ice Cream and Frozen Desserts
        type: manufacturing
        naics: [311520]
        terms: >-
          ice cream; frozen desserts; gelato; frozen yogurt; sorbet; sherbet; ice pops; ice cream bars;
          ice cream sandwiches; frozen custard; Italian ice; frozen novelties; dairy-free ice cream; ice cream cakes;
          frozen fruit bars; mochi ice cream; ice cream tubs; ice cream cups; paletas; kulfi; spumoni; ice milk;
          frozen parfaits; frozen pudding; low-calorie ice cream; soft serve; sundaes; fudge bars; freezer pops;
          water ices; granita; mellorine; frozen tofu desserts
      - code: 2026
        title: Fluid Milk
        type: manufacturing
        naics: [311511, 311514]
        terms: >-
          milk; yogurt; cream; dairies; whole milk; skim milk; low-fat milk; pasteurized milk; chocolate milk;
          lactose-free milk; organic milk; buttermilk; half-and-half; heavy cream; whipped cream; sour cream;
          cottage cheese; Greek yogurt; drinkable yogurt; kefir; eggnog; creme fraiche; sour cream dips;
          ultrafiltered milk; school milk; skyr; plant-based milk; oat milk; almond milk; soy milk; dairy-free yogurt;
          dairy products; fresh milk; homogenized milk; flavored milk; acidophilus milk; bottled goat milk;
          whipping cream; clotted cream; yoghurt; labneh; quark; lassi; ayran; probiotic dairy drinks; farmer cheese;
          rice milk; UHT milk
  - code: 203
    title: Canned, Frozen, and Preserved Fruits, Vegetables, and Food Specialties
    industries:
      - code: 2032
        title: Canned Specialties
        type: manufacturing
        naics: [311422, 311999]
        terms: >-
          canned soup; baby food; baked beans; canned chili; broth; chicken stock; bone broth; condensed soup;
          canned pasta; canned ravioli; canned spaghetti; refried beans; pork and beans; canned beans; canned tamales;
          canned enchiladas; canned Mexican food; canned Chinese food; canned curry; baby food pouches; toddler meals;
          mincemeat; canned puddings; retort pouch meals; soup cartons; canned ethnic foods; soups; canned food;
          baby purees; beef broth; vegetable broth; consomme; canned chickpeas; canned kidney beans; canned chow mein;
          canned macaroni; stuffed grape leaves; plum pudding; canned congee
      - code: 2033
        title: Canned Fruits, Vegetables, Preserves, Jams, and Jellies
        type: manufacturing
        naics: [311421]
        terms: >-
          canned vegetables; canned fruit; jams; fruit juice; jellies; fruit preserves; marmalade; canned tomatoes;
          tomato paste; tomato sauce; ketchup; pasta sauce; pizza sauce; salsa; barbecue sauce; applesauce;
          canned peaches; canned pineapple; canned corn; canned peas; canned mushrooms; canned olives; fruit cocktail;
          fruit cups; orange juice; apple juice; tomato juice; vegetable juice; cold-pressed juice; fruit puree;
          fruit pie fillings; cranberry sauce; maraschino cherries; fruit butters; coconut water; canneries;
          artichoke hearts; hominy; juice; fruit nectars; mango pulp; grape juice; pineapple juice; grapefruit juice;
          cranberry juice; pomegranate juice; lemon juice; juice boxes; tomato puree; peeled tomatoes; passata; catsup;
          chili sauce; canned pears; canned apricots; canned mandarins; canned lychees; canned cherries;
          canned asparagus; canned green beans; canned beets; canned pumpkin; bamboo shoots; water chestnuts;
          hearts of palm; baby corn; pimientos; compote; guava paste; aseptic fruit pulp
      - code: 2034
        title: Dried and Dehydrated Fruits, Vegetables, and Soup Mixes
        type: manufacturing
        naics: [311423, 311211, 311999]
        terms: >-
          dried fruit; dehydrated vegetables; soup mixes; raisins; prunes; dried apricots; dried cranberries;
          dried mango; dried apples; dried figs; dried dates; freeze-dried fruit; freeze-dried vegetables;
          dehydrated onions; dehydrated garlic; potato flakes; instant mashed potatoes; potato flour;
          sun-dried tomatoes; dried mushrooms; fruit powders; vegetable powders; tomato powder; instant soup;
          banana chips; sultanas; dried chilies; goji berries; onion powder; garlic powder; garlic flakes;
          dehydrated carrots; dehydrated potatoes; potato granules; dried pineapple; dried papaya; dried cherries;
          dried blueberries; dried peaches; dried persimmons; dried currants; date paste; apple chips; fruit leather;
          banana powder; beet powder; dried black fungus; freeze-dried meals
      - code: 2035
        title: Pickled Fruits and Vegetables, Vegetable Sauces and Seasonings, and Salad Dressings
        type: manufacturing
        naics: [311941, 311421]
        terms: >-
          sauces; pickles; salad dressings; mayonnaise; condiments; mustard; relish; hot sauce; soy sauce;
          Worcestershire sauce; steak sauce; teriyaki sauce; tartar sauce; marinades; vinaigrettes; ranch dressing;
          prepared horseradish; sauerkraut; kimchi; gherkins; pickled peppers; pickled onions; brined olives; capers;
          chutney; sandwich spreads; aioli; pesto; fish sauce; oyster sauce; stir-fry sauces; dipping sauces; sriracha;
          table olives; stuffed olives; dill pickles; pickled vegetables; pickled ginger; pickled garlic; pickled beets;
          pickled mango; giardiniera; pepperoncini; Dijon mustard; wasabi paste; hoisin sauce; black bean sauce;
          cocktail sauce; Buffalo wing sauce; tamari; sambal; harissa; gochujang; curry paste; tapenade; salad cream;
          Caesar dressing
      - code: 2037
        title: Frozen Fruits, Fruit Juices, and Vegetables
        type: manufacturing
        naics: [311411]
        terms: >-
          frozen vegetables; frozen fruit; frozen french fries; juice concentrates; frozen orange juice concentrate;
          frozen berries; IQF fruit; IQF vegetables; frozen peas; frozen corn; frozen broccoli; frozen spinach;
          frozen green beans; frozen strawberries; frozen mango; hash browns; frozen potato products;
          sweet potato fries; frozen edamame; frozen stir-fry vegetables; riced cauliflower; frozen fruit puree;
          acai pulp; smoothie packs; frozen lemonade concentrate; dried citrus pulp; french fries; potato wedges;
          potato puffs; frozen carrots; frozen cauliflower; frozen okra; frozen asparagus; frozen mushrooms;
          frozen mixed vegetables; frozen blueberries; frozen raspberries; frozen cherries; frozen peaches;
          frozen pineapple; frozen avocado; apple juice concentrate
      - code: 2038
        title: Frozen Specialties, Not Elsewhere Classified
        type: manufacturing
        naics: [311412]
        terms: >-
          frozen meals; frozen pizza; frozen dinners; frozen entrees; frozen appetizers; frozen burritos;
          frozen dumplings; egg rolls; spring rolls; frozen waffles; frozen pancakes; frozen French toast;
          frozen breakfast sandwiches; pot pies; frozen lasagna; frozen ravioli; frozen soups; pierogi; samosas;
          empanadas; taquitos; mozzarella sticks; frozen quiche; frozen rice bowls; veggie burgers; frozen falafel;
          frozen whipped topping; TV dinners; frozen snacks; frozen foods; ready meals; frozen dim sum; wontons;
          pot stickers; gyoza; steamed buns; frozen paratha; onion rings; jalapeno poppers; corn dogs; pizza rolls;
          calzones; croquettes; blintzes; frozen crepes; frozen enchiladas; frozen fried rice
  - code: 204
    title: Grain Mill Products
    industries:
      - code: 2041
        title: Flour and Other Grain Mill Products
        type: manufacturing
        naics: [311211]
        terms: >-
          flour; wheat flour; flour mills; all-purpose flour; bread flour; cake flour; pastry flour; whole wheat flour;
          semolina; durum flour; rye flour; cornmeal; corn flour; masa flour; corn grits; buckwheat flour; oat flour;
          barley flour; sorghum flour; spelt flour; wheat bran; wheat germ; wheat middlings; bulgur; cracked wheat;
          farina; polenta; stone-ground flour; grain milling; atta; maize meal; maida; graham flour; high-gluten flour;
          pizza flour; noodle flour; millet flour; teff flour; chickpea flour; hominy feed; brewers grits; pearl barley;
          groats; bran; corn bran; millfeed; gristmills
      - code: 2043
        title: Cereal Breakfast Foods
        type: manufacturing
        naics: [311230, 311920]
        terms: >-
          breakfast cereal; oatmeal; granola; corn flakes; rolled oats; instant oatmeal; steel-cut oats; muesli;
          bran flakes; puffed rice; puffed wheat; shredded wheat; crisp rice; wheat flakes; hot cereal; porridge;
          infant cereal; ready-to-eat cereal; oat clusters; extruded cereal; instant grits; overnight oats;
          gluten-free cereal; cereal cups; grain coffee substitutes; cereals; oat flakes; quick oats; oat bran;
          barley flakes; cocoa cereal; cereal rings; multigrain cereal; baby rice cereal
      - code: 2044
        title: Rice Milling
        type: manufacturing
        naics: [311212]
        terms: >-
          rice; white rice; brown rice; rice mills; milled rice; long grain rice; medium grain rice; short grain rice;
          basmati rice; jasmine rice; parboiled rice; sushi rice; arborio rice; glutinous rice; broken rice;
          brewers rice; rice flour; rice bran; rice hulls; polished rice; enriched rice; black rice; red rice;
          rice meal; husked rice; sella rice; Calrose rice; japonica rice; sticky rice; non-basmati rice;
          fortified rice kernels; rice husks; rice polishings
      - code: 2045
        title: Prepared Flour Mixes and Doughs
        type: manufacturing
        naics: [311824]
        terms: >-
          baking mixes; cake mixes; pancake mix; refrigerated dough; frozen dough; pizza dough; cookie dough;
          biscuit mix; muffin mix; brownie mix; bread mixes; doughnut mix; waffle mix; cornbread mix; batter mixes;
          self-rising flour; blended flour; gluten-free flour blends; puff pastry dough; phyllo dough; pie crust dough;
          biscuit dough; dough balls; bakery premixes; tempura mix; dough; pie crust mix; scone mix; crepe mix;
          cookie mixes; pizza crust mix; hush puppy mix; croissant dough; bread dough; gingerbread mix
      - code: 2046
        title: Wet Corn Milling
        type: manufacturing
        naics: [311221, 311225]
        terms: >-
          corn starch; corn syrup; high-fructose corn syrup; starch; glucose syrup; dextrose; maltodextrin;
          modified starch; corn oil; corn gluten meal; corn gluten feed; corn germ; corn steep liquor; dextrin;
          crystalline fructose; corn syrup solids; potato starch; wheat starch; tapioca starch; rice starch; pea starch;
          vital wheat gluten; corn sweeteners; industrial starch; pregelatinized starch; allulose; maize starch;
          cassava starch; sweet potato starch; sago starch; arrowroot starch; cationic starch; oxidized starch;
          resistant starch; liquid glucose; maltose syrup; rice syrup; corn sugar; fructose; gluten; zein;
          refined corn oil
      - code: 2047
        title: Dog and Cat Food
        type: manufacturing
        naics: [311111]
        terms: >-
          dog food; cat food; pet food; dog treats; cat treats; kibble; dry dog food; canned dog food; wet cat food;
          dry cat food; puppy food; kitten food; dog biscuits; dental chews; jerky pet treats; freeze-dried pet food;
          raw pet food; fresh dog food; grain-free pet food; veterinary diets; pet food toppers; semi-moist pet food;
          bully sticks; private label pet food; pet treats; dog chews; canned cat food; dry pet food; pet food pouches;
          lickable cat treats; dog training treats; pig ear chews; yak cheese chews; dog food rolls
      - code: 2048
        title: Prepared Feed and Feed Ingredients for Animals and Fowls, Except Dogs and Cats
        type: manufacturing
        naics: [311119, 311611]
        terms: >-
          animal feed; livestock feed; feed mills; poultry feed; cattle feed; dairy feed; swine feed; horse feed;
          sheep feed; goat feed; fish feed; shrimp feed; rabbit feed; birdseed; aquarium fish food; small animal food;
          feed premixes; feed supplements; feed additives; mineral blocks; feed concentrates; feed pellets;
          medicated feed; alfalfa pellets; alfalfa meal; calf starter; layer feed; liquid feed; kelp meal;
          crushed oyster shell; deer feed; compound feed; insect protein meal; chicken feed; broiler feed; pig feed;
          duck feed; turkey feed; aquafeed; koi food; parrot food; wild bird food; suet cakes; laboratory animal diets;
          zoo feed; salt licks; range cubes; hay cubes; sweet feed; creep feed; scratch grains; total mixed rations;
          calf milk replacer; bypass fat; poultry grit; steam-flaked corn; horse treats; custom feed grinding
  - code: 205
    title: Bakery Products
    industries:
      - code: 2051
        title: Bread and Other Bakery Products, Except Cookies and Crackers
        type: manufacturing
        naics: [311812]
        terms: >-
          bread; commercial bakeries; cakes; rolls; hamburger buns; hot dog buns; bagels; muffins; doughnuts; pastries;
          pies; croissants; sliced bread; sourdough bread; baguettes; whole wheat bread; rye bread; English muffins;
          pita bread; flatbreads; naan; ciabatta; brioche; Danish pastries; cinnamon rolls; cupcakes; snack cakes;
          brownies; scones; tarts; gluten-free bread; par-baked bread; frozen bread; soft biscuits; baked goods;
          wholesale bakeries; donuts; buns; dinner rolls; kaiser rolls; hoagie rolls; white bread; pumpernickel;
          challah; focaccia; lavash; garlic bread; cornbread; crumpets; breadsticks; croutons; sponge cakes;
          pound cakes; fruitcakes; Swiss rolls; panettone; mooncakes; baklava; eclairs; madeleines; coffee cakes;
          pizza crusts
      - code: 2052
        title: Cookies and Crackers
        type: manufacturing
        naics: [311821, 311919, 311812]
        terms: >-
          cookies; crackers; pretzels; biscuits; wafers; ice cream cones; chocolate chip cookies; sandwich cookies;
          shortbread; butter cookies; oatmeal cookies; biscotti; gingerbread; fortune cookies; macaroons; saltines;
          graham crackers; cheese crackers; water crackers; animal crackers; crispbread; matzo; rusks; cracker meal;
          cookie crumbs; waffle cones; toaster pastries; communion wafers; gluten-free cookies; cream crackers;
          soda crackers; oyster crackers; rice crackers; digestive biscuits; Marie biscuits; glucose biscuits;
          wafer rolls; gingersnaps; fig bars; ladyfingers; stroopwafels; meringues; melba toast; zwieback; hardtack;
          sugar cones
      - code: 2053
        title: Frozen Bakery Products, Except Bread
        type: manufacturing
        naics: [311813]
        terms: >-
          frozen cakes; frozen pies; frozen pastries; cheesecakes; frozen croissants; frozen doughnuts; frozen muffins;
          frozen Danish; frozen cinnamon rolls; frozen brownies; frozen tarts; frozen turnovers; frozen cobblers;
          frozen pound cake; frozen sheet cakes; frozen cream puffs; frozen eclairs; frozen strudel; frozen macarons;
          frozen churros; frozen tiramisu; frozen scones; frozen cupcakes; thaw-and-serve desserts; frozen baked goods;
          frozen pie shells; frozen fruit pies; frozen cream pies; frozen layer cakes; frozen sweet rolls;
          frozen coffee cakes
  - code: 206
    title: Sugar and Confectionery Products
    industries:
      - code: 2061
        title: Cane Sugar, Except Refining
        type: manufacturing
        naics: [311314]
        terms: >-
          raw cane sugar; sugar mills; cane molasses; raw sugar; blackstrap molasses; turbinado sugar; demerara sugar;
          muscovado sugar; cane syrup; evaporated cane juice; jaggery; panela; piloncillo; VHP sugar;
          plantation white sugar; organic cane sugar; sugarcane milling; bagasse; feed molasses; unrefined sugar;
          centrifugal sugar; bulk raw sugar; high-test molasses; whole cane sugar; molasses; cane sugar; gur; rapadura;
          khandsari sugar; cane juice
      - code: 2062
        title: Cane Sugar Refining
        type: manufacturing
        naics: [311314]
        terms: >-
          sugar; refined cane sugar; granulated sugar; white sugar; brown sugar; powdered sugar; sugar refineries;
          confectioners sugar; icing sugar; caster sugar; liquid sugar; invert sugar; sugar cubes; sugar packets;
          sugar sticks; sanding sugar; fondant sugar; bakers sugar; refiners syrup; golden syrup; treacle; sucrose;
          ICUMSA 45 sugar; pharmaceutical sugar; bottlers sugar; refined sugar; crystal sugar; superfine sugar;
          rock sugar; lump sugar; sugar syrup; coarse sugar
      - code: 2063
        title: Beet Sugar
        type: manufacturing
        naics: [311313]
        terms: >-
          beet sugar; beet sugar factories; beet pulp; granulated beet sugar; refined beet sugar; liquid beet sugar;
          powdered beet sugar; brown beet sugar; beet molasses; beet pulp pellets; dried beet pulp; pressed beet pulp;
          molassed beet shreds; sugar beet syrup; sugar beet processing; beet thick juice; invert beet syrup;
          beet sucrose; pearl sugar; beet raffinate; desugared molasses; sugar beet fiber; organic beet sugar;
          beet sugar cubes; sugar factory lime; beet vinasse; raw beet sugar
      - code: 2064
        title: Candy and Other Confectionery Products
        type: manufacturing
        naics: [311340, 311352]
        terms: >-
          candy; confectionery; chocolates; candy bars; gummies; hard candy; lollipops; caramels; toffee; fudge;
          licorice; marshmallows; jelly beans; mints; taffy; nougat; chocolate truffles; boxed chocolates; pralines;
          chocolate-covered nuts; peanut brittle; candy canes; cotton candy; marzipan; halvah; candied fruit;
          fruit snacks; granola bars; protein bars; energy bars; cereal bars; caramel corn; sprinkles; cake decorations;
          cough drops; sugar-free candy; sweets; gummy bears; gumdrops; jelly candy; chewy candy; sour candy;
          butterscotch; bonbons; dragees; sugared almonds; Turkish delight; pastilles; candy lozenges; breath mints;
          rock candy; popping candy; candy corn; toy candy; peanut butter cups; chocolate eggs; malted milk balls;
          fondant; crystallized ginger; candied peel; glace cherries; sesame snaps; nut bars; stuffed dates;
          Indian sweets; candied nuts
      - code: 2066
        title: Chocolate and Cocoa Products
        type: manufacturing
        naics: [311351, 311352]
        terms: >-
          chocolate; cocoa powder; cocoa butter; chocolate bars; dark chocolate; milk chocolate; white chocolate;
          couverture chocolate; chocolate chips; baking chocolate; cocoa liquor; cocoa mass; cacao nibs;
          chocolate coatings; compound chocolate; chocolate syrup; hot cocoa mix; drinking chocolate;
          bean-to-bar chocolate; liquid chocolate; Dutch-process cocoa; cocoa press cake; chocolate chunks;
          chocolate spread; cocoa processing; industrial chocolate; cocoa; cacao powder; alkalized cocoa; cocoa paste;
          cocoa shells; chocolate liquor; semisweet chocolate; chocolate shavings; ganache; fudge topping; gianduja
      - code: 2067
        title: Chewing Gum
        type: manufacturing
        naics: [311340]
        terms: >-
          chewing gum; bubble gum; gum base; sugar-free gum; gumballs; stick gum; pellet gum; mint gum; xylitol gum;
          fruit-flavored gum; center-filled gum; dental gum; caffeine gum; functional gum; natural chicle gum;
          plastic-free gum; whitening gum; candy-coated gum; compressed gum; cinnamon gum; gum tape; vending gum;
          mastic chewing gum; private label gum; novelty gum; breath-freshening gum
      - code: 2068
        title: Salted and Roasted Nuts and Seeds
        type: manufacturing
        naics: [311911]
        terms: >-
          roasted nuts; salted nuts; snack seeds; roasted peanuts; mixed nuts; roasted almonds; roasted cashews;
          roasted pistachios; roasted pecans; roasted hazelnuts; roasted macadamias; honey-roasted peanuts;
          dry-roasted nuts; flavored nuts; smoked almonds; blanched almonds; sliced almonds; chopped nuts;
          roasted sunflower seeds; pumpkin seeds; trail mix; soy nuts; almond flour; canned nuts; nut roasters; nuts;
          cashews; cashew kernels; salted peanuts; coated peanuts; blanched peanuts; pecan halves; shelled pistachios;
          slivered almonds; roasted chestnuts; melon seeds; sunflower kernels; pepitas; hazelnut paste
  - code: 207
    title: Fats and Oils
    industries:
      - code: 2074
        title: Cottonseed Oil Mills
        type: manufacturing
        naics: [311224, 311225]
        terms: >-
          cottonseed oil; cottonseed meal; cottonseed oil mills; cotton linters; cottonseed hulls; cottonseed cake;
          crude cottonseed oil; once-refined cottonseed oil; cottonseed crushing; cottonseed hull pellets;
          cottonseed meal pellets; cottonseed flour; cottonseed protein; cottonseed soapstock; cottonseed lecithin;
          first-cut linters; second-cut linters; expeller cottonseed meal; deodorized cottonseed oil;
          winterized cottonseed oil; cottonseed stearin; cottonseed meats; cottonseed acid oil;
          cottonseed oil extraction; cottonseed foots; cottonseed expellers; cotton oilcake
      - code: 2075
        title: Soybean Oil Mills
        type: manufacturing
        naics: [311224, 311225]
        terms: >-
          soybean oil; soybean meal; soybean crushing; soy lecithin; soy flour; soy protein isolate;
          soy protein concentrate; textured soy protein; soybean hulls; soybean cake; crude soybean oil;
          degummed soybean oil; soy grits; defatted soy flakes; expeller soybean meal; full-fat soy meal;
          soybean soapstock; soy fiber; soya oil; soybean processors; organic soybean meal; soy hull pellets;
          deodorized soybean oil; textured vegetable protein; soybean oil distillate; soya meal; soybean expellers;
          soy acid oil; soy protein; soya chunks; fermented soybean meal
      - code: 2076
        title: Vegetable Oil Mills, Except Corn, Cottonseed, and Soybean
        type: manufacturing
        naics: [311224, 311225]
        terms: >-
          oilseed crushing; sunflower oil; palm oil; coconut oil; rapeseed oil; crude canola oil; peanut oil;
          linseed oil; castor oil; safflower oil; sesame oil; palm kernel oil; tung oil; flaxseed oil; hemp seed oil;
          grapeseed oil; walnut oil; almond oil; jojoba oil; argan oil; shea butter; rice bran oil; mustard oil;
          canola meal; sunflower meal; linseed meal; copra meal; palm kernel cake; oilcake; cold-pressed seed oils;
          carrier oils; crude palm oil; palm stearin; palm fatty acid distillate; virgin coconut oil; copra;
          groundnut oil; neem oil; jatropha oil; camellia oil; pumpkin seed oil; apricot kernel oil; macadamia oil;
          rosehip oil; evening primrose oil; black seed oil; moringa oil; babassu oil; oiticica oil; vegetable tallow;
          rapeseed meal; peanut meal; castor meal; sesame cake; sunflower lecithin
      - code: 2077
        title: Animal and Marine Fats and Oils
        type: manufacturing
        naics: [311613, 311710]
        terms: >-
          rendering; tallow; fish meal; fish oil; animal fats; meat and bone meal; bone meal; blood meal; feather meal;
          poultry meal; poultry fat; yellow grease; choice white grease; inedible tallow; crude cod liver oil;
          krill oil; salmon oil; menhaden oil; fish solubles; neatsfoot oil; animal stearin; tankage; rendering plants;
          rendered cooking oil; processed animal protein; marine oils; beef tallow; mutton tallow; inedible lard;
          lard oil; brown grease; meat meal; horn and hoof meal; shrimp meal; krill meal; squid meal; crab meal;
          shark liver oil; anchovy oil; greaves; spray-dried animal plasma
      - code: 2079
        title: Shortening, Table Oils, Margarine, and Other Edible Fats and Oils, Not Elsewhere Classified
        type: manufacturing
        naics: [311225, 311224]
        terms: >-
          cooking oil; vegetable oil; margarine; shortening; olive oil; extra virgin olive oil; canola oil; salad oil;
          frying oil; edible oils; avocado oil; cooking spray; blended oils; hydrogenated oils; bakery fats;
          confectionery fats; cocoa butter substitutes; plant-based butter; table spreads; vegetable ghee; palm olein;
          refined soybean oil; MCT oil; infused oils; popcorn oil; pan release oils; interesterified fats; vanaspati;
          olive pomace oil; refined sunflower oil; refined palm oil; vegetable fats; pastry margarine;
          milk fat replacers; cocoa butter equivalents; truffle oil; chili oil; liquid butter alternatives
  - code: 208
    title: Beverages
    industries:
      - code: 2082
        title: Malt Beverages
        type: manufacturing
        naics: [312120, 311942]
        terms: >-
          beer; breweries; craft beer; lager; ale; IPA; stout; porter; pilsner; wheat beer; pale ale; sour beer;
          light beer; draft beer; keg beer; canned beer; bottled beer; nonalcoholic beer; malt liquor; hard seltzer;
          flavored malt beverages; microbreweries; contract brewing; malt extract; malt syrup; brewers spent grain;
          gluten-free beer; bock; amber ale; brown ale; saison; kolsch; barley wine; radler; shandy; malt drinks;
          near beer; wort
      - code: 2083
        title: Malt
        type: manufacturing
        naics: [311213]
        terms: >-
          malt; barley malt; malt houses; brewing malt; distillers malt; wheat malt; rye malt; pilsner malt; pale malt;
          Munich malt; Vienna malt; crystal malt; caramel malt; chocolate malt; black malt; smoked malt; peated malt;
          specialty malts; base malt; diastatic malt; malted oats; sorghum malt; malt sprouts; maltsters; craft malting;
          malted barley; roasted barley malt; malt flour; acidulated malt; rice malt; corn malt; malt culms
      - code: 2084
        title: Wines, Brandy, and Brandy Spirits
        type: manufacturing
        naics: [312130]
        terms: >-
          wine; wineries; brandy; red wine; white wine; rose wine; sparkling wine; Champagne; prosecco; dessert wine;
          fortified wine; port wine; sherry; vermouth; Cabernet Sauvignon; Chardonnay; Pinot Noir; Merlot;
          Sauvignon Blanc; Riesling; fruit wine; hard cider; mead; sake; Cognac; grappa; pisco; bulk wine; boxed wine;
          canned wine; wine coolers; sangria; custom crush; nonalcoholic wine; grape must; table wine; ice wine;
          Madeira; Marsala; cava; Shiraz; Malbec; Zinfandel; Pinot Grigio; Moscato; Bordeaux wine; rice wine; plum wine;
          cooking wine; sacramental wine; perry; Armagnac; Calvados; vintners
      - code: 2085
        title: Distilled and Blended Liquors
        type: manufacturing
        naics: [312140, 312130]
        terms: >-
          spirits; distilleries; whiskey; vodka; gin; rum; tequila; liquor; bourbon; rye whiskey; Scotch whisky;
          single malt whisky; mezcal; liqueurs; cordials; schnapps; absinthe; aquavit; soju; baijiu; cachaca; moonshine;
          applejack; cream liqueurs; canned cocktails; ready-to-drink cocktails; grain neutral spirits;
          beverage alcohol; craft spirits; contract distilling; distillers dried grains; amaro; alcoholic beverages;
          whisky; Irish whiskey; Canadian whisky; blended whiskey; spiced rum; dry gin; ouzo; raki; arrack; shochu;
          sambuca; triple sec; amaretto; limoncello; aperitifs; extra neutral alcohol; potable ethanol
      - code: 2086
        title: Bottled and Canned Soft Drinks and Carbonated Waters
        type: manufacturing
        naics: [312111, 312112]
        terms: >-
          soft drinks; bottled water; soda; energy drinks; sports drinks; carbonated beverages; sparkling water; cola;
          ginger ale; root beer; ginger beer; tonic water; club soda; seltzer; lemonade; bottled iced tea; fruit drinks;
          flavored water; mineral water; purified water; spring water; diet soda; kombucha; functional beverages;
          electrolyte drinks; prebiotic soda; canned coffee drinks; beverage bottlers; beverage co-packing;
          beverage canning; nonalcoholic beverages; beverages; drinking water; soda pop; soda water; cream soda;
          orange soda; lemon-lime soda; fruit punch; juice drinks; aloe vera drinks; alkaline water;
          distilled drinking water; water cooler refills; isotonic drinks; milk tea drinks; energy shots
      - code: 2087
        title: Flavoring Extracts and Flavoring Syrups, Not Elsewhere Classified
        type: manufacturing
        naics: [311930, 311942, 311999, 311920]
        terms: >-
          flavorings; flavor extracts; beverage syrups; vanilla extract; food coloring; beverage concentrates;
          natural flavors; artificial flavors; flavor houses; fountain syrups; bag-in-box syrups; coffee syrups;
          snow cone syrups; fruit syrups; cocktail mixers; cocktail bitters; grenadine; powdered drink mixes;
          beverage bases; flavor emulsions; almond extract; lemon extract; peppermint extract; vanilla paste;
          coffee extract; caramel color; savory flavors; smoke flavoring; liquid water enhancers; bubble tea syrups;
          food flavors; flavor powders; flavoring essences; cola concentrate; soft drink concentrates; slush syrups;
          fruit squash; margarita mix; sour mix; vanilla flavoring; butter flavor; meat flavors; annatto color;
          gel food colors; beverage clouding agents; instant drink powders
  - code: 209
    title: Miscellaneous Food Preparations and Kindred Products
    industries:
      - code: 2091
        title: Canned and Cured Fish and Seafoods
        type: manufacturing
        naics: [311710]
        terms: >-
          canned seafood; canned tuna; smoked salmon; canned salmon; canned sardines; smoked fish; canned mackerel;
          canned anchovies; canned crab meat; canned clams; canned shrimp; smoked oysters; tuna pouches; tinned fish;
          salted cod; dried fish; pickled herring; kippers; lox; caviar; cured fish roe; canned clam chowder;
          clam juice; dried shrimp; fish jerky; gefilte fish; fish canneries; anchovy paste; canned fish;
          canned herring; canned sprats; canned pilchards; canned mussels; canned squid; smoked trout; smoked mackerel;
          smoked eel; stockfish; salted fish; dried anchovies; dried squid; dried sea cucumber; fish maw; bonito flakes;
          salmon roe; bottarga; shrimp paste; fish pate
      - code: 2092
        title: Prepared Fresh or Frozen Fish and Seafoods
        type: manufacturing
        naics: [311710]
        terms: >-
          frozen seafood; fish fillets; frozen fish; seafood processing; frozen shrimp; salmon fillets; cod fillets;
          tilapia fillets; catfish fillets; pollock blocks; tuna loins; fish steaks; fish sticks; breaded shrimp;
          breaded fish; peeled shrimp; crab meat; crab legs; crab cakes; lobster tails; shucked oysters;
          frozen scallops; frozen mussels; calamari; surimi; imitation crab; fish cakes; fish balls;
          frozen seafood dinners; sushi-grade fish; seafood; frozen mackerel; frozen tuna; frozen sardines;
          frozen tilapia; frozen squid; frozen octopus; frozen cuttlefish; frozen crawfish; pangasius fillets;
          haddock fillets; hake fillets; vannamei shrimp; black tiger shrimp; cooked shrimp; clam meat;
          soft-shell crabs; squid rings; fish fingers; salmon burgers; minced fish; seafood mix; roasted eel
      - code: 2095
        title: Roasted Coffee
        type: manufacturing
        naics: [311920]
        terms: >-
          coffee; coffee roasters; roasted coffee beans; ground coffee; instant coffee; whole bean coffee;
          espresso beans; coffee pods; coffee capsules; decaffeinated coffee; freeze-dried coffee; specialty coffee;
          single-origin coffee; coffee blends; flavored coffee; organic coffee; fair trade coffee; roasted arabica;
          roasted robusta; dark roast coffee; cold brew concentrate; coffee portion packs; drip coffee bags;
          chicory coffee; private label coffee; toll coffee roasting; espresso; soluble coffee; spray-dried coffee;
          3-in-1 coffee; cappuccino mix; Turkish coffee; filter coffee; decaf; coffee sachets
      - code: 2096
        title: Potato Chips, Corn Chips, and Similar Snacks
        type: manufacturing
        naics: [311919]
        terms: >-
          potato chips; tortilla chips; salty snacks; corn chips; snack foods; cheese puffs; popped popcorn;
          kettle chips; pork rinds; potato sticks; potato crisps; veggie chips; plantain chips; pita chips;
          sweet potato chips; cassava chips; lentil chips; multigrain chips; extruded snacks; snack pellets;
          cheese curls; nacho chips; snack mixes; toasted corn snacks; rice cakes; prawn crackers; snacks; crisps;
          corn curls; puffed snacks; tostadas; bagel chips; taro chips; bean chips; pork cracklings; kettle corn;
          namkeen; papadums; shrimp chips
      - code: 2097
        title: Manufactured Ice
        type: manufacturing
        naics: [312113]
        terms: >-
          ice; packaged ice; ice cubes; block ice; crushed ice; bagged ice; ice plants; flake ice; tube ice; nugget ice;
          shaved ice; cocktail ice; clear ice blocks; ice spheres; carving ice; bulk ice; slurry ice; fishing boat ice;
          concrete cooling ice; produce icing; party ice; cracked ice; food-grade ice; ice houses; snow ice; plate ice
      - code: 2098
        title: Macaroni, Spaghetti, Vermicelli, and Noodles
        type: manufacturing
        naics: [311824]
        terms: >-
          pasta; spaghetti; macaroni; noodles; dry pasta; vermicelli; penne; fettuccine; linguine; lasagna sheets;
          fusilli; rigatoni; farfalle; orzo; pasta shells; angel hair pasta; tagliatelle; egg noodles; rice noodles;
          dried ramen noodles; soba noodles; dried udon; glass noodles; whole wheat pasta; gluten-free pasta;
          chickpea pasta; couscous; rotini; ziti; bucatini; pappardelle; ditalini; manicotti; cannelloni;
          elbow macaroni; dried tortellini; rice vermicelli; somen; wheat noodles; lentil pasta
      - code: 2099
        title: Food Preparations, Not Elsewhere Classified
        type: manufacturing
        naics: [311999, 311991, 311942, 311920, 311911, 311830, 311941, 311824, 311423, 311212, 311340, 111998]
        terms: >-
          spices; tea; prepared foods; peanut butter; tortillas; seasonings; vinegar; yeast; baking powder; maple syrup;
          pancake syrup; packed honey; agave syrup; tea bags; herbal tea; green tea; black tea; matcha; black pepper;
          cinnamon; paprika; turmeric; dried herbs; spice blends; gravy mixes; bouillon; almond butter; tahini; tofu;
          tempeh; miso; plant-based meat; hummus; guacamole; prepared salads; bagged salads; fresh-cut produce;
          packaged sandwiches; refrigerated meals; meal kits; fresh pasta; refrigerated pizza; instant noodles;
          boxed macaroni and cheese; rice mixes; taco shells; bread crumbs; stuffing mix; gelatin desserts;
          pudding mixes; frosting; marshmallow creme; microwave popcorn; desiccated coconut; coconut milk; pectin;
          apple cider; balsamic vinegar; tapioca pearls; tabletop sweeteners; pea protein; seaweed snacks;
          food co-packing; sea salt seasonings; vanilla beans; military rations; white pepper; peppercorns;
          chili powder; cayenne pepper; curry powder; garam masala; cumin; coriander; cardamom; cloves; nutmeg;
          allspice; star anise; fenugreek; saffron; ground ginger; oregano; bay leaves; thyme; rosemary; barbecue rubs;
          meat tenderizer; stock cubes; sauce mixes; oolong tea; pu-erh tea; jasmine tea; chai; rooibos; yerba mate;
          loose leaf tea; instant tea; apple cider vinegar; rice vinegar; wine vinegar; white vinegar; baker's yeast;
          nutritional yeast; yeast extract; bread improvers; sourdough starter; custard powder; jelly cups;
          dessert toppings; nut butters; coconut cream; coconut sugar; palm sugar; maple sugar; date syrup;
          sorghum syrup; seitan; natto; nori; konjac noodles; fresh noodles; fried noodles; gnocchi; wonton wrappers;
          edible rice paper; sandwich wraps; instant rice; sago; panko; breading; graham cracker crusts; coleslaw;
          potato salad; peeled potatoes; peeled garlic; packaged sushi; carob powder; moringa powder;
          emergency food rations
