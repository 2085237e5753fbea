# Model-written. Each line is `what is supplied: suppliers > customers`, with SIC codes of any level.
# Farms, forests and fisheries
wheat: 0111 > 2041 5153
paddy rice: 0112 > 2044 5153
corn: 0115 > 2046 2048 2041 2085 2869 5153
soybeans: 0116 > 2075 5153
barley and oats: 0119 > 2083 2043 2048 5153
sunflower seed and canola: 0119 > 2076
seed cotton: 0131 > 0724
ginned cotton: 0131 0724 > 2281 2211
cottonseed: 0724 > 2074
leaf tobacco: 0132 > 2141
stemmed tobacco: 2141 > 2111 2121 2131
sugarcane and sugar beets: 0133 > 2061 2063
potatoes: 0134 > 2096 2037 2034
peanuts: 0139 > 2068 2076
hops: 0139 > 2082
vegetables: 0161 > 2033 2034 2035 2037 0723
fruit: 0171 0174 0175 0179 > 2033 2034 2037 0723
grapes: 0172 > 2084 2034
tree nuts: 0173 > 2068 0723
nursery stock and sod: 0181 > 0782 5261
cut flowers: 0181 5193 > 5992
feeder cattle: 0212 > 0211
slaughter animals: 0211 0212 0213 0214 5154 > 2011
raw wool: 0214 > 2231 2299
raw milk: 0241 > 2021 2022 2023 2026
live poultry: 0251 0253 0259 > 2015
shell eggs: 0252 > 2015
chicks and poults: 0254 > 0251 0252 0253
pelts: 0271 0971 > 2371
fish and shellfish: 0273 0912 0913 > 2091 2092
fingerlings: 0921 > 0273
standing timber: 0811 > 2411
tree seedlings: 0831 > 0811
forest management: 0851 > 0811
logs and pulpwood: 2411 > 2421 2426 2435 2436 2611 2491
animal feed: 2048 > 0211 0213 0241 025 0273
veterinary care: 0741 > 021 0241 0272
fertilizer: 2873 2874 2875 > 011 013 0161 017 0711
pesticides: 2879 > 0721 7342 011 017
seed and farm supplies: 5191 > 01 02
farm machinery: 3523 5083 > 01 02 072
farm labor: 0761 > 0161 017
irrigation water: 4971 > 01
mowers and turf equipment: 3524 > 0782 7992
# Food and drink
carcasses and cuts: 2011 > 2013 5421
hides: 2011 5159 > 3111
fat and offal: 2011 2015 > 2077 2047
cream and milk solids: 2026 2023 > 2024 2021 2066
flour: 2041 > 2051 2052 2053 2045 2098 5461
raw sugar: 2061 > 2062
sugar: 2062 2063 > 2064 2066 2067 2051 2052
corn syrup: 2046 > 2086 2064 2087
chocolate and cocoa: 2066 > 2064 2052 2024
crude vegetable oil: 2074 2075 2076 > 2079
oilseed meal: 2074 2075 2076 > 2048 2047
malt: 2083 > 2082 2085
syrups and flavors: 2087 > 2086 2024 2064
food machinery: 3556 > 201 202 203 205 206
food for kitchens: 5141 5142 5147 5148 > 5812 5411
beer, wine and spirits: 5181 5182 > 5813 5921
kitchen equipment: 3589 5046 > 5812 7011
refrigerated cases: 3585 5078 > 5411 4222
vending machines: 3581 > 5962
cold storage: 4222 > 2037 2092 5142
grain storage: 4221 > 011 5153
# Packaging
cans: 3411 > 2032 2033 2082 2086 2091
glass bottles and jars: 3221 > 2082 2084 2085 2035
plastic bottles: 3085 > 2086 2026 2842 2844
caps and crowns: 3466 > 2082 2086
steel drums and pails: 3412 > 2851 2992 2869
cartons and boxes: 2653 2657 > 20 28 4783
packaging film: 2671 > 2096 2064 2013
multiwall sacks: 2674 > 3241 2041 2048
barrels: 2449 > 2084 2085
pallets: 2448 > 4225 4783
packaging machinery: 3565 > 20 2834 2844
# Textiles, clothing and leather
synthetic fibers: 2823 2824 > 2281 2282 2221 2297 2273 2298
yarn: 2281 2282 > 2211 2221 2231 2241 225 2273
greige fabric: 2211 > 2261
synthetic greige fabric: 2221 > 2262
fabric: 2211 2221 2231 2257 2261 2262 5131 > 23
upholstery fabric: 2221 2295 > 2512 7641 2396
coated fabric: 2295 > 2394 2385
thread, buttons and zippers: 2284 3965 > 23
dyes: 2865 > 2261 2262 2269
textile machinery: 3552 > 22
tire cord: 2296 > 3011 3052
nonwovens: 2297 > 2676 3842
leather: 3111 > 314 3151 3161 3171 3172 3199 2386
soles and heels: 3131 > 314 7251
# Wood, paper and printing
lumber: 2421 > 2431 2439 2441 2448 2452 2491 1751
hardwood parts: 2426 > 2511 2512 2521 2434
plywood and particleboard: 2435 2493 > 2434 2511 2521 2541
structural panels: 2436 2493 > 1521 2451 2452
woodworking machinery: 3553 > 2421 2431 2434 2511
wood chips: 2421 > 2611 2493
pulp: 2611 > 2621 2631 2823
waste paper: 5093 > 2611 2631
paperboard: 2631 > 2652 2653 2655 2656 2657 2675
base paper: 2621 > 2671 2672 2674 2676 2677 2678
printing paper: 2621 5111 > 2711 2732 2752 2754 2761
paper machinery: 3554 > 2611 2621 2631 2653
bleaching chemicals: 2812 > 2611
printing ink: 2893 > 2752 2754 2759 2711
presses: 3555 > 2752 2754 2759 2732
plates and typesetting: 2791 2796 > 2752 2754 2759
book printing and binding: 2732 2789 > 2731
magazine printing: 2752 2754 > 2721 2741
news and features: 7383 > 2711 4832 4833
foam and springs: 3086 3495 > 2512 2515
furniture hardware: 3429 > 2434 2511 2522
# Mining, energy and chemicals
iron ore: 1011 > 3312
copper concentrate: 1021 > 3331
lead, zinc and precious ores: 1031 1041 1044 > 3339
ferroalloy ores: 1061 > 3313
alumina: 2819 > 3334
contract mining: 1081 > 1011 1021 1031 1041
contract coal mining: 1241 > 1221 1222 1231
coal: 1221 1222 > 4911 3312
mining machinery: 3532 5082 > 10 12 14
explosives: 2892 > 10 12 142
drilling and field services: 1381 1382 1389 > 1311
rigs and wellhead equipment: 3533 > 1381 1389 1311
casing and line pipe: 3317 > 1381 4922 4612 1623
crude oil: 1311 4612 > 2911
natural gas: 1311 > 1321 4922 2873
pipeline gas: 4922 > 4924 4911
propane: 1321 > 5984
refined fuels: 2911 > 5171 4613
motor fuel: 5171 5172 > 5541 4213 5983
jet fuel: 2911 5172 > 4512
petrochemical feedstocks: 2911 1321 > 2869 2865 2895
asphalt: 2911 > 2951 2952
base oils: 2911 > 2992
turbines and transformers: 3511 3612 3613 > 4911 4931
power and telephone line construction: 1623 > 4911 4813
phosphate rock: 1475 > 2874
potash: 1474 > 2875
salt: 1479 > 2812
monomers: 2869 2865 > 2821 2822 2824
plastic resins: 2821 3087 5162 > 308
resins and pigments: 2821 2816 > 2851 2893
polymers: 2821 2822 > 2891
synthetic rubber and carbon black: 2822 2895 > 3011 3052 3061 3069
tread rubber: 3011 > 7534
molds: 3544 > 3089 3085 3363 3061
plastics machinery: 3559 > 308
surfactants: 2843 > 2841 2842 2844
active ingredients: 2833 > 2834
cleaning chemicals: 2842 5087 > 7349 7217
industrial gases: 2813 > 3312 3674 7692
treatment chemicals: 2819 2899 > 4941 4952
# Stone, glass and construction
limestone: 1422 > 3241 3274
cement: 3241 > 3271 3272 3273
sand, gravel and crushed stone: 1442 142 > 3273 2951 1611
glass sand: 1446 > 3211 3221 3229 3296
clay: 1455 1459 > 3251 3253 3255 3261 3262
rough stone: 1411 > 3281
gypsum: 1499 > 3275
flat glass: 3211 > 3231 1793 3442
windshields: 3231 > 7536 3711
refractories: 3255 3297 > 3312 3321 3241
ready-mixed concrete: 3273 > 1771 1611 1622
paving asphalt: 2951 > 1611
brick and block: 3251 3271 > 1741
wallboard and insulation: 3275 3296 > 1742
tile: 3253 > 1743
roofing and siding: 2952 3444 5033 > 1761
paint: 2851 5198 > 1721 3479 7532
carpet and flooring: 2273 3996 > 1752
millwork and cabinets: 2431 2434 > 1751 1521
trusses and building materials: 2439 5031 5211 > 1521 1522 1531
structural steel: 3441 > 1791 1622 1541
plumbing and heating equipment: 3432 3433 3585 5074 5075 > 1711
wire, switchgear and fixtures: 3357 3613 3643 3644 5063 > 1731
water and sewer pipe: 3084 3272 3321 > 1623
elevators: 3534 > 1796 1542
earthmoving machines: 3531 5082 7353 > 1611 1629 1794 1795
subcontracted trades: 17 > 152 154
building design: 8712 > 1522 1542 1541
civil engineering: 8711 > 1611 1622 1629
surveys: 8713 > 6552 1611
building lots: 6552 > 1531
# Metals, machinery and electronics
scrap metal: 5093 > 3312 3341 3321 3325
ferroalloys and electrodes: 3313 3624 > 3312 3325
hot-rolled steel: 3312 > 3315 3316 3317 3441 3443 3462
sheet steel: 3312 3316 5051 > 3444 3465 3469 3412 3448
steel wire: 3315 > 3495 3496 3452
bar stock: 3316 5051 > 3451 3599 3544
pipe: 3317 > 3498
refined copper: 3331 > 3351 3357 3366
aluminum ingot: 3334 3341 > 3353 3354 3355 3363 3365
aluminum sheet and foil: 3353 > 3411 3497
aluminum extrusions: 3354 > 3442 3446
lead: 3339 3341 > 3691
precious metals: 3339 > 3911 3914 3915
findings and cut stones: 3915 > 3911 3961
patterns: 3543 > 3321 3325 3365
dies: 3544 > 3465 3469 3462
castings and forgings: 3321 3462 > 3714 3531 3523 3519
valve and pump castings: 3321 3325 3366 > 3491 3494 3561
turbine castings and forgings: 3324 3463 > 3724 3511
heat treating and plating: 3398 3471 > 3451 3452 3462 3544
furnaces: 3567 > 3398 3321
machine tools and cutting tools: 3541 3545 > 3599 3451 3544
presses and press brakes: 3542 > 3469 3465 3444
rolling mills: 3547 > 3312 3316 3353
abrasives: 3291 > 3471 3599
welding equipment: 3548 > 7692 3441 3443 3731
engines: 3519 > 3531 3523 3524 3732
pistons and valves: 3592 > 3519 3714
bearings and gears: 3562 3566 3568 > 3535 3531 3523 3621
hydraulics: 3492 3593 3594 > 3531 3537 3523
electric motors: 3621 > 3561 3563 3564 3546 363
magnet wire: 3357 > 3621 3612 3677 7694
controls: 3625 3823 > 3541 3535 3565 2911
thermostats: 3822 > 3585 3433
meters: 3824 > 4941 4924
forklifts and conveyors: 3537 3535 > 4225 4491
chip-making equipment: 3559 > 3674
semiconductors: 3674 > 3571 3572 3577 3661 3663 3651
circuit boards and components: 3672 3675 3676 3678 3679 > 3571 3661 3663 3812
disk drives: 3572 > 3571
lamps: 3641 > 3645 3646 3647
test instruments: 3825 > 3674 3672
# Vehicles and transport
parts and assemblies: 3714 > 3711 3713 3715
stampings, tires, seats and electrical parts: 3465 3011 2531 3694 3647 3691 > 3711
chassis: 3711 > 3713 3716
new vehicles: 3711 > 5511 7514 7515
replacement parts: 5013 5015 > 753 5531
trucks and trailers: 3711 3715 7513 > 4212 4213
buses: 3711 > 4111 4131 4151
aircraft engines, parts and avionics: 3724 3728 3812 > 3721
aircraft: 3721 > 4512 4513 4522
airport services: 4581 > 4512 4513 4522
rocket motors and parts: 3764 3769 > 3761
ships and barges: 3731 > 4412 4424 4449 4492
cargo handling and towing: 4491 4492 > 4412 4424
rolling stock: 3743 4741 > 4011 4013
freight capacity: 4213 4412 4513 4011 > 4731
seats and rooms: 4512 7011 4481 > 4724 4725
# Services
network equipment: 3661 3663 > 4812 4813 4841
broadcast equipment: 3663 > 4832 4833
films and programs: 7812 > 7822 4833 4841
film releases: 7822 > 7832 7833 7841
post-production: 7819 > 7812
advertising space and time: 2711 2721 4832 4833 7312 7313 > 7311
artwork and photography: 7335 7336 > 7311 2721
servers: 3571 3572 5045 > 7373 7374 7376
packaged software: 7372 > 7373 5734
alarm equipment: 3669 > 7382
photographic supplies: 3861 > 7384 7221 7335
laundry machines: 3582 > 7211 7213 7215 7216 7218
linen: 7213 > 7011 5812 8062
cleaning and guarding: 7349 7381 > 6512
caskets: 3995 > 7261
salon products: 2844 5087 > 7231 7241
medical instruments and supplies: 3841 3842 3845 5047 > 8062 8011 8051
x-ray equipment: 3844 > 8062 8071
medicines: 2834 5122 > 8062 5912
reagents and analyzers: 2835 3826 > 8071
laboratory equipment: 3821 3826 > 8731 8734
contract research: 8731 > 2834 2836
dental materials: 3843 > 8021 8072
crowns and dentures: 8072 > 8021
laboratory tests: 8071 > 8011 8062
lenses and frames: 3851 5048 > 5995 8042
textbooks: 2731 > 8211 8221 8231
fitness equipment: 3949 > 7991 7997
credit reports: 7323 > 6021 6022 6141 6162
debt collection: 7322 > 6141 8062
payment processing: 6099 7374 > 6021 6022 6061
policies: 6311 6321 6331 > 6411
title searches: 6541 > 6361
investment advice: 6282 > 6722 6371
trading venues: 6231 > 6211 6221
weapons and ammunition: 348 3761 3795 > 9711
