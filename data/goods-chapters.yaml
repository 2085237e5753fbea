01: Live animals
02: Meat and edible offal
03: Fish and seafood
04: Dairy products, eggs and honey
05: Other animal products
06: Live plants and cut flowers
07: Vegetables
08: Fruit and nuts
09: Coffee, tea and spices
10: Cereals
11: Flour, malt and starches
12: Oilseeds, seeds and fodder
13: Gums, resins and plant extracts
14: Plaiting materials and other plant products
15: Animal and vegetable fats and oils
16: Prepared meat and fish
17: Sugar and confectionery
18: Cocoa and chocolate
19: Baked goods, pasta and cereal products
20: Prepared vegetables, fruit and nuts
21: Miscellaneous prepared foods
22: Beverages, spirits and vinegar
23: Animal feed and food industry residues
24: Tobacco and nicotine products
25: Salt, sulfur, stone, lime and cement
26: Ores, slag and ash
27: Mineral fuels and oils
28: Inorganic chemicals
29: Organic chemicals
30: Pharmaceuticals
31: Fertilizers
32: Dyes, pigments, paints and inks
33: Essential oils, perfumes and cosmetics
34: Soaps, detergents, lubricants and waxes
35: Proteins, glues and enzymes
36: Explosives, fireworks and matches
37: Photographic film and supplies
38: Miscellaneous chemical products
39: Plastics and plastic articles
40: Rubber and rubber articles
41: Hides, skins and leather
42: Leather goods, luggage and handbags
43: Furs and artificial fur
44: Wood and wood articles
45: Cork and cork articles
46: Basketware and wickerwork
47: Wood pulp and recovered paper
48: Paper and paperboard
49: Books and printed matter
50: Silk
51: Wool and animal hair
52: Cotton
53: Flax, jute and other plant fibers
54: Man-made filaments
55: Man-made staple fibers
56: Wadding, felt, nonwovens and rope
57: Carpets and textile floor coverings
58: Special woven fabrics, lace and embroidery
59: Coated and industrial textiles
60: Knitted fabrics
61: Knitted clothing
62: Woven clothing
63: Home textiles and other textile articles
64: Footwear
65: Hats and headgear
66: Umbrellas and walking sticks
67: Feathers, artificial flowers and wigs
68: Stone, plaster and cement articles
69: Ceramic products
70: Glass and glassware
71: Precious stones, precious metals and jewelry
72: Iron and steel
73: Iron and steel articles
74: Copper and copper articles
75: Nickel and nickel articles
76: Aluminum and aluminum articles
78: Lead and lead articles
79: Zinc and zinc articles
80: Tin and tin articles
81: Other base metals and cermets
82: Tools and cutlery
83: Miscellaneous base metal articles
84: Machinery and mechanical appliances
85: Electrical and electronic equipment
86: Railway vehicles and equipment
87: Road vehicles and parts
88: Aircraft and spacecraft
89: Ships and boats
90: Optical, measuring and medical instruments
91: Clocks and watches
92: Musical instruments
93: Arms and ammunition
94: Furniture, bedding, lighting and prefabricated buildings
95: Toys, games and sports equipment
96: Miscellaneous manufactured articles
97: Art, collectibles and antiques
