- text: "Commodity: refined cane sugar. Origin: Brazil. Quantity: 12,500 MT. Price: USD 465/MT CIF. Payment: irrevocable L/C at sight."
  attributes: [[commodity, "refined cane sugar"], [origin, "Brazil"], [quantity, "12,500 MT"], [price, "USD 465/MT"], [shipping terms, "CIF"], [payment, "irrevocable L/C at sight"]]
- text: "Citric acid anhydrous, 99.5% min, food grade, in 25 kg bags"
  attributes: [[purity, "99.5% min"], [quality, "food grade"], [packing, "25 kg bags"]]
- text: "WE OFFER UREA PRILLED, NITROGEN 46% MIN, MOISTURE 0.5% MAX, 50KG PP BAGS, FOB SOHAR"
  attributes: [[composition, "NITROGEN 46% MIN"], [moisture, "MOISTURE 0.5% MAX"], [packing, "50KG PP BAGS"], [shipping terms, "FOB"]]
- text: "Brass ball valve 1/2\", 600 psi, P/N BV-2050-12"
  attributes: [[composition, "Brass"], [size, "1/2\""], [pressure, "600 psi"], [part number, "BV-2050-12"]]
- text: "Our mill can ship 40 tonnes of durum semolina within 10 days of order; terms are net 30."
  attributes: [[quantity, "40 tonnes"], [delivery, "within 10 days"], [payment, "net 30"]]
- text: "Induction motor 7,5 kW 400 V 50 Hz, 48 kg, made in Italy"
  attributes: [[power, "7,5 kW"], [voltage, "400 V"], [weight, "48 kg"], [origin, "made in Italy"]]
- text: "Men's polo shirts, 100% cotton, navy, sizes S-XXL, MOQ 500 pcs"
  attributes: [[composition, "100% cotton"], [color, "navy"], [size, "S-XXL"], [quantity, "500 pcs"]]
- text: "Black pepper, moisture 10-11,5 %, Vietnam origin, offer valid until 15 March 2026"
  attributes: [[moisture, "moisture 10-11,5 %"], [origin, "Vietnam origin"], [validity, "valid until 15 March 2026"]]
- text: "Hydraulic oil for excavators and loaders, 208 L drums, €410 per drum, freight €85 per pallet"
  attributes: [[application, "for excavators and loaders"], [packing, "208 L drums"], [price, "€410 per drum"], [shipping cost, "freight €85 per pallet"]]
- text: "Chest freezer, 300 litres, -25 to -18 °C, 230V, free shipping"
  attributes: [[volume, "300 litres"], [temperature, "-25 to -18 °C"], [voltage, "230V"], [shipping cost, "free shipping"]]
- text: "Seeking a distributor for our LED range. Preference given to firms with their own warehouse."
  attributes: [[preference, "Preference given to firms with their own warehouse"]]
- text: "Product: yellow maize / Grade: No. 2 / Moisture: 14% max / Destination: Mombasa / Shipment: April 2026"
  attributes: [[commodity, "yellow maize"], [quality, "No. 2"], [moisture, "14% max"], [destination, "Mombasa"], [delivery, "April 2026"]]
- text: "M8 bolts, nuts and washers to DIN 933"
  attributes: [[size, "M8"]]
- text: "3M tape and abrasives, authorised distributor"
  attributes: []
- text: "ISO 9001 certified job shop with 5-axis milling"
  attributes: []
- text: "Copper cathodes 99.99% pure, 500 MT per month, CFR Shanghai, payment by SBLC"
  attributes: [[purity, "99.99% pure"], [quantity, "500 MT per month"], [shipping terms, "CFR"], [destination, "Shanghai"], [payment, "SBLC"]]
- text: "Silicone gasket sheet, 3 mm thick, red, withstands up to 230°C"
  attributes: [[size, "3 mm thick"], [color, "red"], [temperature, "up to 230°C"]]
- text: "Air compressor 5 HP, 60 gallon tank, 175 PSI max, $1,299.00"
  attributes: [[power, "5 HP"], [volume, "60 gallon"], [pressure, "175 PSI max"], [price, "$1,299.00"]]
- text: "Item no. 44-1807: nylon cable ties, 200 x 4.8 mm, black, bag of 100"
  attributes: [[part number, "44-1807"], [composition, "nylon"], [size, "200 x 4.8 mm"], [color, "black"], [packing, "bag of 100"]]
- text: "Sunflower oil in 1 L PET bottles, product of Ukraine, 1,15 EUR/litre FCA Odesa"
  attributes: [[packing, "1 L PET bottles"], [origin, "product of Ukraine"], [price, "1,15 EUR/litre"], [shipping terms, "FCA"]]
- text: "We have 3 containers of frozen mackerel ready for export to Nigeria, kept at -18C."
  attributes: [[quantity, "3 containers"], [destination, "for export to Nigeria"], [temperature, "-18C"]]
- text: "Quotation valid for 30 days. Prices are ex works. Shipping charged at cost. Lead time 6-8 weeks."
  attributes: [[validity, "valid for 30 days"], [shipping terms, "ex works"], [shipping cost, "Shipping charged at cost"], [delivery, "6-8 weeks"]]
- text: "Kettlebell, cast iron, 35 lb, $42 each, $9.95 shipping"
  attributes: [[composition, "cast iron"], [weight, "35 lb"], [price, "$42 each"], [shipping cost, "$9.95 shipping"]]
- text: "COMMODITY: PORTLAND CEMENT QTY: 25000 MT PACKING: 1.5 TON JUMBO BAGS DISCHARGE PORT: TEMA VALIDITY: 7 DAYS"
  attributes: [[commodity, "PORTLAND CEMENT"], [quantity, "25000 MT"], [packing, "1.5 TON JUMBO BAGS"], [destination, "TEMA"], [validity, "7 DAYS"]]
- text: "Titanium dioxide rutile, white powder, used in paints and plastics, purity ≥ 94%"
  attributes: [[color, "white"], [application, "used in paints and plastics"], [purity, "≥ 94%"]]
- text: "Scrap buyers wanted for our monthly offcuts; long-term contracts preferred. Payment cash on collection."
  attributes: [[preference, "long-term contracts preferred"], [payment, "cash on collection"]]
- text: "Cashew kernels W320, Grade A, max 5% moisture, vacuum packed in 50 lb cartons"
  attributes: [[quality, "Grade A"], [moisture, "max 5% moisture"], [packing, "vacuum packed in 50 lb cartons"]]
- text: "Submersible pump, model SP-750X, 750W, 220-240 VAC, outlet 1-1/4 in"
  attributes: [[part number, "SP-750X"], [power, "750W"], [voltage, "220-240 VAC"], [size, "1-1/4 in"]]
- text: "Steam hose rated 18 bar at 210 °C, ID 19 mm, EPDM"
  attributes: [[pressure, "18 bar"], [temperature, "210 °C"], [size, "ID 19 mm"], [composition, "EPDM"]]
- text: "Glass jars 250 ml, amber, minimum order 10,000 units, 0.18 USD/pc"
  attributes: [[volume, "250 ml"], [color, "amber"], [quantity, "10,000 units"], [price, "0.18 USD/pc"]]
- text: "316 stainless fittings and flanges"
  attributes: [[composition, "316 stainless"]]
- text: "Family owned since 1952, open 24/7, call 1-800-555-0142"
  attributes: []
- text: "White rice, brown sugar and green tea wholesalers"
  attributes: []
- text: "Basmati rice from India, 8.3 mm average grain length, 5kg, 10kg and 20kg jute sacks, 30% T/T in advance"
  attributes: [[origin, "from India"], [size, "8.3 mm"], [packing, "5kg"], [packing, "10kg"], [packing, "20kg jute sacks"], [payment, "30% T/T in advance"]]
- text: "Caustic soda flakes 98%; industrial grade; US$520/t FOB Tianjin; price good through June 30"
  attributes: [[purity, "98%"], [quality, "industrial grade"], [price, "US$520/t"], [shipping terms, "FOB"], [validity, "good through June 30"]]
- text: "Goods: raw cotton; Staple: 1-1/8 inch; Origin: Mali; Lot: 2,000 bales; Terms: CAD"
  attributes: [[commodity, "raw cotton"], [size, "1-1/8 inch"], [origin, "Mali"], [quantity, "2,000 bales"], [payment, "CAD"]]
- text: "Portable generator 3500 watts, 120/240V, weighs 98 lbs. Ships next day."
  attributes: [[power, "3500 watts"], [voltage, "120/240V"], [weight, "98 lbs"], [delivery, "Ships next day"]]
- text: "Epoxy coating suitable for marine use, grey, 5 US gal, apply above 50°F"
  attributes: [[application, "suitable for marine use"], [color, "grey"], [volume, "5 US gal"], [temperature, "50°F"]]
- text: "Oak firewood kiln dried to under 20% moisture, £135 per crate, delivery charge £25"
  attributes: [[moisture, "under 20% moisture"], [price, "£135 per crate"], [shipping cost, "delivery charge £25"]]
- text: "We would prefer buyers in the Gulf region and accept letter of credit only."
  attributes: [[preference, "prefer buyers in the Gulf region"], [payment, "letter of credit"]]
- text: "Part # 6205-2RS deep groove bearing 25x52x15mm 1200 pcs in stock"
  attributes: [[part number, "6205-2RS"], [size, "25x52x15mm"], [quantity, "1200 pcs in stock"]]
- text: "Argon 99.999%, 50 litre cylinders, filled to 200 bar, for TIG welding"
  attributes: [[purity, "99.999%"], [packing, "50 litre cylinders"], [pressure, "200 bar"], [application, "for TIG welding"]]
- text: "Soybean meal: protein 46% min, fibre 3.5% max, moisture 12% max, in bulk"
  attributes: [[composition, "protein 46% min"], [composition, "fibre 3.5% max"], [moisture, "moisture 12% max"], [packing, "in bulk"]]
- text: "Pallet racking DDP Rotterdam, delivery in 4 weeks, freight included"
  attributes: [[shipping terms, "DDP"], [destination, "Rotterdam"], [delivery, "delivery in 4 weeks"], [shipping cost, "freight included"]]
- text: "Water heater 80 L 2 kW 0.8 MPa max 75 deg C"
  attributes: [[volume, "80 L"], [power, "2 kW"], [pressure, "0.8 MPa"], [temperature, "max 75 deg C"]]
- text: "Article: wet blue hides. Selection: first quality. Average weight: 22-26 kg. Available: 6,000 pieces."
  attributes: [[commodity, "wet blue hides"], [quality, "first quality"], [weight, "22-26 kg"], [quantity, "6,000 pieces"]]
- text: "FRESH GARLIC 5.5CM UP 10KG MESH BAG CHINA ORIGIN USD980/TON CNF JEBEL ALI"
  attributes: [[size, "5.5CM UP"], [packing, "10KG MESH BAG"], [origin, "CHINA ORIGIN"], [price, "USD980/TON"], [shipping terms, "CNF"], [destination, "JEBEL ALI"]]
- text: "This offer expires on 31/12/2026 and is for a minimum of 20 pallets."
  attributes: [[validity, "expires on 31/12/2026"], [quantity, "20 pallets"]]
- text: "Nitrile gloves, medical grade, blue, size L, 100/box, SKU NG-BL-100L"
  attributes: [[quality, "medical grade"], [color, "blue"], [size, "L"], [packing, "100/box"], [part number, "NG-BL-100L"]]
- text: "Lithium battery 12.8 V 100Ah, 11.5kg, for solar storage, shipping $35 flat"
  attributes: [[voltage, "12.8 V"], [weight, "11.5kg"], [application, "for solar storage"], [shipping cost, "shipping $35 flat"]]
- text: "Red Hat and Windows 11 support for small offices"
  attributes: []
- text: "Spare parts for Boeing 737 and Airbus A320 fleets"
  attributes: []
- text: "4x4 accessories and 2-stroke engine repair"
  attributes: []
- text: "Arabica green coffee, specialty grade, grown in Colombia, humidity 11%, 70 kg sacks, $3.85/lb"
  attributes: [[quality, "specialty grade"], [origin, "grown in Colombia"], [moisture, "humidity 11%"], [packing, "70 kg sacks"], [price, "$3.85/lb"]]
- text: "Commodity - steam coal; total moisture 28-32%; sulphur 0.8% max; 55,000 MT +/- 10%; FOB Samarinda"
  attributes: [[commodity, "steam coal"], [moisture, "28-32%"], [composition, "sulphur 0.8% max"], [quantity, "55,000 MT +/- 10%"], [shipping terms, "FOB"]]
- text: "Seamless pipe, carbon steel, OD 114.3 mm, 6 m long, tested to 3000 psi"
  attributes: [[composition, "carbon steel"], [size, "OD 114.3 mm"], [size, "6 m long"], [pressure, "3000 psi"]]
- text: "We sell zinc ingots with a purity of not less than 99.995 percent, delivered to Hamburg by 1 May."
  attributes: [[purity, "not less than 99.995 percent"], [destination, "delivered to Hamburg"], [delivery, "by 1 May"]]
- text: "LED high bay 150 W, 100-277V AC, -40°F to 122°F, cat. no. HB150-50K"
  attributes: [[power, "150 W"], [voltage, "100-277V AC"], [temperature, "-40°F to 122°F"], [part number, "HB150-50K"]]
- text: "Agents sought for West Africa, preferably French speaking."
  attributes: [[preference, "preferably French speaking"]]
- text: "Shampoo 16 oz, case of 12, $38.40/case, free freight over $500"
  attributes: [[weight, "16 oz"], [packing, "case of 12"], [price, "$38.40/case"], [shipping cost, "free freight over $500"]]
- text: "Rubber mats 4' x 6', 90 pounds each, ideal for horse stalls, FOB our yard"
  attributes: [[size, "4' x 6'"], [weight, "90 pounds"], [application, "ideal for horse stalls"], [shipping terms, "FOB"]]
- text: "Payment: 50% deposit, balance before shipment. Delivery: 25 days after deposit. Validity: two weeks."
  attributes: [[payment, "50% deposit, balance before shipment"], [delivery, "25 days after deposit"], [validity, "two weeks"]]
- text: "Sesame seed, purity 99/1, oil content 50% min, moist. 6% max, origin Sudan"
  attributes: [[purity, "99/1"], [composition, "oil content 50% min"], [moisture, "moist. 6% max"], [origin, "Sudan"]]
- text: "IBC tote 1,000 L, HDPE, tare 56 kg, EUR 119,00 EXW"
  attributes: [[volume, "1,000 L"], [composition, "HDPE"], [weight, "56 kg"], [price, "EUR 119,00"], [shipping terms, "EXW"]]
- text: "Solenoid valve 24VDC DN25 0-10 bar ref. SV2W-250"
  attributes: [[voltage, "24VDC"], [size, "DN25"], [pressure, "0-10 bar"], [part number, "SV2W-250"]]
- text: "Product name: desiccated coconut, Colour: natural white, Fat: 65%, Packing: 25kg kraft paper bag, MOQ: 1 x 20' FCL"
  attributes: [[commodity, "desiccated coconut"], [color, "natural white"], [composition, "65%"], [packing, "25kg kraft paper bag"], [quantity, "1 x 20' FCL"]]
- text: "Bitumen 60/70 for road construction in new steel drums, destination Dar es Salaam, D/P at sight"
  attributes: [[application, "for road construction"], [packing, "new steel drums"], [destination, "Dar es Salaam"], [payment, "D/P at sight"]]
- text: "Surplus lot of 850 office chairs, charcoal, single buyer preferred, offer open until Friday"
  attributes: [[quantity, "850 office chairs"], [color, "charcoal"], [preference, "single buyer preferred"], [validity, "open until Friday"]]
- text: "Laboratory oven, 2.5 cu ft, ambient to 300 °C, 1200W, 115 volts"
  attributes: [[volume, "2.5 cu ft"], [temperature, "ambient to 300 °C"], [power, "1200W"], [voltage, "115 volts"]]
- text: "Acetone, ACS reagent grade, assay >99.5%, 4 L, Cat# A18-4"
  attributes: [[quality, "ACS reagent grade"], [purity, ">99.5%"], [volume, "4 L"], [part number, "A18-4"]]
- text: "Carriage: £12.50 per consignment. Dispatch: 3-5 working days. Terms: 30 days end of month."
  attributes: [[shipping cost, "£12.50 per consignment"], [delivery, "3-5 working days"], [payment, "30 days end of month"]]
- text: "Gold Medal Bakery Supplies, 1200 Orange Avenue, Suite 300"
  attributes: []
- text: "Type 2 diabetes test strips and vitamin B12 supplements"
  attributes: []
- text: "Cat 6 patch panels, 5G antennas and 4K cameras"
  attributes: []
- text: "SELL 200MT PEANUTS 40/50, MOISTURE 8.5 PCT MAX, PROMPT SHIPMENT, CIF JAKARTA, LC 90 DAYS"
  attributes: [[quantity, "200MT"], [moisture, "MOISTURE 8.5 PCT MAX"], [delivery, "PROMPT SHIPMENT"], [shipping terms, "CIF"], [destination, "JAKARTA"], [payment, "LC 90 DAYS"]]
- text: "Our towels are woven from 70% bamboo and 30% cotton, measure 70 x 140 cm and come in ivory."
  attributes: [[composition, "70% bamboo"], [composition, "30% cotton"], [size, "70 x 140 cm"], [color, "ivory"]]
- text: "Diesel genset 250 kVA, 415 V, dry weight 2.4 t, built in the UK, GBP 21,500"
  attributes: [[power, "250 kVA"], [voltage, "415 V"], [weight, "2.4 t"], [origin, "built in the UK"], [price, "GBP 21,500"]]
- text: "Commodity: aluminium ingot A7; Purity: 99.7%; Unit weight: 20-25 kg; Incoterms: CIF; Port of destination: Busan"
  attributes: [[commodity, "aluminium ingot A7"], [purity, "99.7%"], [weight, "20-25 kg"], [shipping terms, "CIF"], [destination, "Busan"]]
- text: "Pressure washer 3,200 PSI, 6.5hp, 25 ft hose, ships free"
  attributes: [[pressure, "3,200 PSI"], [power, "6.5hp"], [size, "25 ft"], [shipping cost, "ships free"]]
- text: "Honey, produce of New Zealand, 500 g jars, water content below 18%, NZ$14 a jar"
  attributes: [[origin, "produce of New Zealand"], [packing, "500 g jars"], [moisture, "below 18%"], [price, "NZ$14 a jar"]]
- text: "Activated carbon for water treatment, 8x30 mesh, ash 5% max, 500 kg big bags"
  attributes: [[application, "for water treatment"], [size, "8x30 mesh"], [composition, "ash 5% max"], [packing, "500 kg big bags"]]
- text: "Prices firm for 60 days; freight prepaid on orders of 10 cases or more."
  attributes: [[validity, "firm for 60 days"], [shipping cost, "freight prepaid"], [quantity, "10 cases or more"]]
- text: "Preference: end users, no brokers. Commodity: jet fuel A1. Quantity: 2 million barrels."
  attributes: [[preference, "end users, no brokers"], [commodity, "jet fuel A1"], [quantity, "2 million barrels"]]
- text: "Mfr part no. LM317T, regulator, 1.2 to 37 V, tube of 50, $0.42 ea"
  attributes: [[part number, "LM317T"], [voltage, "1.2 to 37 V"], [packing, "tube of 50"], [price, "$0.42 ea"]]
- text: "Plywood 2440×1220×18mm, BB/CC grade, MC 8-12%, for furniture"
  attributes: [[size, "2440×1220×18mm"], [quality, "BB/CC grade"], [moisture, "MC 8-12%"], [application, "for furniture"]]
- text: "Stock pot, aluminum, 40 qt, Made in USA, item #SP4040"
  attributes: [[composition, "aluminum"], [volume, "40 qt"], [origin, "Made in USA"], [part number, "SP4040"]]
- text: "Glycerine USP grade 99,7 % min. in 250 kg drums, DAP Lyon"
  attributes: [[quality, "USP grade"], [purity, "99,7 % min."], [packing, "250 kg drums"], [shipping terms, "DAP"], [destination, "Lyon"]]
- text: "Heat transfer fluid for use in chillers, operating range −50…+120 °C, 20 ltr"
  attributes: [[application, "for use in chillers"], [temperature, "−50…+120 °C"], [volume, "20 ltr"]]
- text: "Can supply five thousand tons of feed barley of Russian origin for shipment in September."
  attributes: [[quantity, "five thousand tons"], [origin, "of Russian origin"], [delivery, "shipment in September"]]
- text: "Hex bolts M10, 50 mm long, grade 8.8, 200 per carton, gross weight 9.2 kg"
  attributes: [[size, "M10"], [size, "50 mm long"], [quality, "grade 8.8"], [packing, "200 per carton"], [weight, "9.2 kg"]]
- text: "Ocean freight USD 1,850 per 40ft container to Durban; rate valid till 28 Feb."
  attributes: [[shipping cost, "USD 1,850 per 40ft container"], [destination, "to Durban"], [validity, "valid till 28 Feb"]]
- text: "Safety vests fluorescent yellow, polyester, XL, from $2.10 per piece, PayPal accepted"
  attributes: [[color, "fluorescent yellow"], [composition, "polyester"], [size, "XL"], [price, "from $2.10 per piece"], [payment, "PayPal accepted"]]
- text: "Looking for resellers of dental chairs; priority will be given to established importers."
  attributes: [[preference, "priority will be given to established importers"]]
- text: "Blue cheese, red wine and black olives for restaurants"
  attributes: []
- text: "Over 40 years of experience and 250 employees in 3 plants"
  attributes: []
- text: "WD-40, 7-Up and 5-hour Energy at wholesale"
  attributes: []
- text: "Boiler 500,000 BTU/hr, working pressure 150 psig, shipping weight 1,150 lb, lead time 12 wks"
  attributes: [[power, "500,000 BTU/hr"], [pressure, "150 psig"], [weight, "1,150 lb"], [delivery, "12 wks"]]
- text: "Commodity: Cocoa beans | Quality: Grade 1 | Moisture: 7.5% | Origin: Ghana | Validity: 10 banking days"
  attributes: [[commodity, "Cocoa beans"], [quality, "Grade 1"], [moisture, "7.5%"], [origin, "Ghana"], [validity, "10 banking days"]]
- text: "Silver granules, fineness 999.9, 1 kg pouches, wire transfer, insured shipping extra"
  attributes: [[purity, "999.9"], [packing, "1 kg pouches"], [payment, "wire transfer"], [shipping cost, "insured shipping extra"]]
- text: "PVC conduit 3/4 in. x 10 ft, gray, $4.87"
  attributes: [[composition, "PVC"], [size, "3/4 in. x 10 ft"], [color, "gray"], [price, "$4.87"]]
- text: "Transformer 11 kV, 1.5 MVA, oil volume 900 litres, CPT Almaty"
  attributes: [[voltage, "11 kV"], [power, "1.5 MVA"], [volume, "900 litres"], [shipping terms, "CPT"], [destination, "Almaty"]]
- text: "Vaccine carrier holds 2-8°C for 48 hours; capacity 1.7 l; empty weight 2,1 kg"
  attributes: [[temperature, "2-8°C"], [volume, "1.7 l"], [weight, "2,1 kg"]]
- text: "Wood pellets, 6mm, moisture <10%, 15 kg bags, 240 €/t, min. order 24 t"
  attributes: [[size, "6mm"], [moisture, "moisture <10%"], [packing, "15 kg bags"], [price, "240 €/t"], [quantity, "24 t"]]
- text: "Replacement filter OEM no. 1R-0750, in stock for immediate delivery, postage $8"
  attributes: [[part number, "1R-0750"], [delivery, "in stock for immediate delivery"], [shipping cost, "postage $8"]]
- text: "We manufacture conveyor belts for the mining industry, up to 2200 mm wide, and ship to Chile and Peru."
  attributes: [[application, "for the mining industry"], [size, "up to 2200 mm wide"], [destination, "ship to Chile and Peru"]]
- text: "SODA ASH DENSE 99.2% MIN FOR GLASS MAKING 1000 TONS MONTHLY $245 PMT 100% LC"
  attributes: [[purity, "99.2% MIN"], [application, "FOR GLASS MAKING"], [quantity, "1000 TONS MONTHLY"], [price, "$245 PMT"], [payment, "100% LC"]]
- text: "Merchandise: used rails R50-R65. Length: 1.5 m. Buyer: direct mills preferred."
  attributes: [[commodity, "used rails R50-R65"], [size, "1.5 m"], [preference, "direct mills preferred"]]
- text: "Fire extinguisher 6 kg, red, charged to 14 bar, usable from -30°C to +60°C"
  attributes: [[weight, "6 kg"], [color, "red"], [pressure, "14 bar"], [temperature, "from -30°C to +60°C"]]
- text: "Olive oil, extra virgin, Spanish origin, 12 x 750 ml, €68 per case, ex-works Jaén"
  attributes: [[quality, "extra virgin"], [origin, "Spanish origin"], [packing, "12 x 750 ml"], [price, "€68 per case"], [shipping terms, "ex-works"]]
- text: "Offer validity: 48 hours. Shipping cost: buyer's account. Payment terms: cash against documents."
  attributes: [[validity, "48 hours"], [shipping cost, "buyer's account"], [payment, "cash against documents"]]
- text: "Solar panel 550Wp, 2279 x 1134 x 35 mm, 28.6 kg, 31 pcs/pallet, $0.11/W"
  attributes: [[power, "550Wp"], [size, "2279 x 1134 x 35 mm"], [weight, "28.6 kg"], [packing, "31 pcs/pallet"], [price, "$0.11/W"]]
- text: "Turmeric fingers with curcumin 3-5%, dried to 10 percent moisture, sourced from Erode, India"
  attributes: [[composition, "curcumin 3-5%"], [moisture, "10 percent moisture"], [origin, "sourced from Erode, India"]]
- text: "Syringe 10 cc, luer lock, box of 100, REF 302995"
  attributes: [[volume, "10 cc"], [packing, "box of 100"], [part number, "302995"]]
- text: "Hydraulic cylinder bore 80mm, stroke 500mm, 25MPa, ready in 15 days"
  attributes: [[size, "bore 80mm"], [size, "stroke 500mm"], [pressure, "25MPa"], [delivery, "ready in 15 days"]]
- text: "Isopropyl alcohol 99 % purity, technical grade, 1 gal, hazmat shipping fee $29"
  attributes: [[purity, "99 % purity"], [quality, "technical grade"], [volume, "1 gal"], [shipping cost, "hazmat shipping fee $29"]]
- text: "Commodity:Frozen chicken paws Grade:A Weight:35-45g Storage:-18℃ Destination:Hong Kong"
  attributes: [[commodity, "Frozen chicken paws"], [quality, "A"], [weight, "35-45g"], [temperature, "-18℃"], [destination, "Hong Kong"]]
- text: "We prefer to deal with manufacturers directly and can pay cash in advance."
  attributes: [[preference, "prefer to deal with manufacturers directly"], [payment, "cash in advance"]]
- text: "A4 and legal document scanning, 21 CFR Part 11 compliant"
  attributes: []
- text: "No. 1 supplier of 3D printers in the Midwest"
  attributes: []
- text: "Black & Decker and Snap-on tool repairs"
  attributes: []
- text: "Leather work boots, dark brown, EU 39-46, MOQ 300 pairs, FOB Chittagong"
  attributes: [[color, "dark brown"], [size, "EU 39-46"], [quantity, "300 pairs"], [shipping terms, "FOB"]]
- text: "Ceramic heater 110 v, 1.5kw, model no. CH1500B, CAD 59.99"
  attributes: [[voltage, "110 v"], [power, "1.5kw"], [part number, "CH1500B"], [price, "CAD 59.99"]]
- text: "Milk powder 26% fat, 3.5% max moisture, 25-kg multiwall bags, EU origin, ETD mid-July"
  attributes: [[composition, "26% fat"], [moisture, "3.5% max moisture"], [packing, "25-kg multiwall bags"], [origin, "EU origin"], [delivery, "ETD mid-July"]]
- text: "Graphite flake, purity 94-97%, +80 mesh, used for refractories, offer valid to end of Q2"
  attributes: [[purity, "94-97%"], [size, "+80 mesh"], [application, "used for refractories"], [validity, "valid to end of Q2"]]
- text: "Propane tank 500 gal., rated 250 lb/in2, trucking $3 per mile, COD"
  attributes: [[volume, "500 gal."], [pressure, "250 lb/in2"], [shipping cost, "trucking $3 per mile"], [payment, "COD"]]
- text: "Steel coil, 22 gauge, 48\" wide, prime quality, coil weight 5-8 MT, 300 MT available"
  attributes: [[size, "22 gauge"], [size, "48\" wide"], [quality, "prime quality"], [weight, "5-8 MT"], [quantity, "300 MT available"]]
- text: "The price is 1.250,00 EUR per tonne, free on board Antwerp, payable 60 days from invoice."
  attributes: [[price, "1.250,00 EUR per tonne"], [shipping terms, "free on board"], [payment, "60 days from invoice"]]
- text: "Product: Hass avocados; Pack: 4 kg carton; Country of origin: Kenya; Reefer set at 5.5°C; Ship to: Dubai"
  attributes: [[commodity, "Hass avocados"], [packing, "4 kg carton"], [origin, "Kenya"], [temperature, "5.5°C"], [destination, "Dubai"]]
- text: "Contactor LC1D25M7, coil 220 V~, 11 kW, same-day dispatch"
  attributes: [[part number, "LC1D25M7"], [voltage, "220 V~"], [power, "11 kW"], [delivery, "same-day dispatch"]]
- text: "Vacuum pump down to 0.5 mbar, 1/3 HP, 24 lbs., for HVAC service"
  attributes: [[pressure, "0.5 mbar"], [power, "1/3 HP"], [weight, "24 lbs."], [application, "for HVAC service"]]
- text: "Dried chillies, deep red, moisture not exceeding 11%, INR 185/kg, bulk orders preferred"
  attributes: [[color, "deep red"], [moisture, "moisture not exceeding 11%"], [price, "INR 185/kg"], [preference, "bulk orders preferred"]]
- text: "Paper cups 12 fl oz, 1000/cs, white, S&H $14.95"
  attributes: [[volume, "12 fl oz"], [packing, "1000/cs"], [color, "white"], [shipping cost, "S&H $14.95"]]
- text: "Ferro silicon Si 75%, lumps 10-50mm, 1MT big bag, C&F Karachi"
  attributes: [[composition, "Si 75%"], [size, "10-50mm"], [packing, "1MT big bag"], [shipping terms, "C&F"], [destination, "Karachi"]]
- text: "Special price of ¥3,800 per roll until 2026-09-30 for orders over 50 rolls."
  attributes: [[price, "¥3,800 per roll"], [validity, "until 2026-09-30"], [quantity, "over 50 rolls"]]
- text: "Hydrogen peroxide for textile bleaching, 30 kg jerrycans, store below 25 degrees Celsius"
  attributes: [[application, "for textile bleaching"], [packing, "30 kg jerrycans"], [temperature, "below 25 degrees Celsius"]]
- text: "COMMODITY: GOLD DORE BARS PURITY: 96%+ QUANTITY: 50 KGS ORIGIN: TANZANIA PAYMENT: MT103 AFTER ASSAY"
  attributes: [[commodity, "GOLD DORE BARS"], [purity, "96%+"], [quantity, "50 KGS"], [origin, "TANZANIA"], [payment, "MT103 AFTER ASSAY"]]
- text: "Tyres inflated to 830 kPa, 62kgs each, 240 units per order, destined for Lagos"
  attributes: [[pressure, "830 kPa"], [weight, "62kgs"], [quantity, "240 units"], [destination, "destined for Lagos"]]
- text: "Aquarium 55-gallon, tempered glass, 48 x 13 x 21 in, delivery free of charge"
  attributes: [[volume, "55-gallon"], [composition, "tempered glass"], [size, "48 x 13 x 21 in"], [shipping cost, "delivery free of charge"]]
- text: "Charger, input 90~264VAC, output 5V, 20W, MPN: GST20A05-P1J"
  attributes: [[voltage, "90~264VAC"], [voltage, "5V"], [power, "20W"], [part number, "GST20A05-P1J"]]
- text: "Co-packers wanted, ideally located in Ontario."
  attributes: [[preference, "ideally located in Ontario"]]
- text: "Grade school furniture and first aid training"
  attributes: []
- text: "Formula 1 merchandise and Route 66 souvenirs"
  attributes: []
- text: "SAE 10W-30 and 15W-40 engine oils"
  attributes: []
- text: "Natural rubber, RSS3 grade, Thai origin, 111.11 kg bales, Nov/Dec shipment"
  attributes: [[quality, "RSS3 grade"], [origin, "Thai origin"], [packing, "111.11 kg bales"], [delivery, "Nov/Dec shipment"]]
- text: "Salt, NaCl 99.4% min, H2O 0.2% max, for de-icing, $38-42/ton"
  attributes: [[purity, "NaCl 99.4% min"], [moisture, "H2O 0.2% max"], [application, "for de-icing"], [price, "$38-42/ton"]]
- text: "Butterfly valve 6 inch, ductile iron body, PN16, 120°C max."
  attributes: [[size, "6 inch"], [composition, "ductile iron"], [pressure, "PN16"], [temperature, "120°C max."]]
- text: "We deliver to any port in East Africa on CIF or CFR terms within three weeks."
  attributes: [[destination, "to any port in East Africa"], [shipping terms, "CIF"], [shipping terms, "CFR"], [delivery, "within three weeks"]]
- text: "Item: Refined palm olein. Packaging: flexitank. Min qty: 21.5 tons. Price: RM 4,150/MT. Valid: today only."
  attributes: [[commodity, "Refined palm olein"], [packing, "flexitank"], [quantity, "21.5 tons"], [price, "RM 4,150/MT"], [validity, "today only"]]
- text: "Bench scale, capacity 30 kg, 9 V adapter, order code BS-30K.2, credit cards accepted"
  attributes: [[weight, "30 kg"], [voltage, "9 V"], [part number, "BS-30K.2"], [payment, "credit cards accepted"]]
- text: "Merino yarn, 80/20 wool/nylon, colour forest green, 100 g hanks, spun in Peru"
  attributes: [[composition, "80/20 wool/nylon"], [color, "forest green"], [packing, "100 g hanks"], [origin, "spun in Peru"]]
- text: "Concrete mixer 0.35 m³, 2.2KW, 380V 3-phase, N.W. 310KG"
  attributes: [[volume, "0.35 m³"], [power, "2.2KW"], [voltage, "380V"], [weight, "310KG"]]
- text: "Transport is EUR 45 extra, and the quote remains valid for 14 days."
  attributes: [[shipping cost, "EUR 45 extra"], [validity, "remains valid for 14 days"]]
- text: "Menthol crystals pharma grade, min. 99.8% purity, melting point 41-44 °C, 25kg fibre drum"
  attributes: [[quality, "pharma grade"], [purity, "min. 99.8% purity"], [temperature, "41-44 °C"], [packing, "25kg fibre drum"]]
- text: "Almonds grown in California, US Extra No. 1, 44,000 lbs on offer at $2.35 per pound FAS Oakland"
  attributes: [[origin, "grown in California"], [quality, "US Extra No. 1"], [quantity, "44,000 lbs"], [price, "$2.35 per pound"], [shipping terms, "FAS"]]
- text: "Gauge 2½\" dial, 0–160 psi, p/n 213.53.063, $18"
  attributes: [[size, "2½\""], [pressure, "0–160 psi"], [part number, "213.53.063"], [price, "$18"]]
- text: "Commodity offered: HMS 1&2 scrap. Preferred buyers: steel mills. Payment: DLC. Discharge: Iskenderun."
  attributes: [[commodity, "HMS 1&2 scrap"], [preference, "Preferred buyers: steel mills"], [payment, "DLC"], [destination, "Iskenderun"]]
- text: "Insulated bottle 750mL, 18/8 stainless steel, matte black, production time 30-35 days"
  attributes: [[volume, "750mL"], [composition, "18/8 stainless steel"], [color, "matte black"], [delivery, "production time 30-35 days"]]
- text: "Bentonite for oil well drilling, 13% moisture, min 100 t, FCA plant"
  attributes: [[application, "for oil well drilling"], [moisture, "13% moisture"], [quantity, "min 100 t"], [shipping terms, "FCA"]]
- text: "Tool steel blanks hardened at 1,850 F, 0.250\" thick, 3 lb 4 oz apiece"
  attributes: [[temperature, "1,850 F"], [size, "0.250\" thick"], [weight, "3 lb 4 oz"]]
- text: "Pure water systems and high pressure cleaning services"
  attributes: []
- text: "Silver Spring office: 2 locations, 15 trucks"
  attributes: []
- text: "Price lists and delivery schedules on our 2026 website"
  attributes: []
- text: "Lamp 12v 55w H7, twin pack, P&P £2.99"
  attributes: [[voltage, "12v"], [power, "55w"], [packing, "twin pack"], [shipping cost, "P&P £2.99"]]
- text: "Dates, premium grade, from Tunisia, boxes of 5 kg, advance TT, valid while stocks last"
  attributes: [[quality, "premium grade"], [origin, "from Tunisia"], [packing, "boxes of 5 kg"], [payment, "advance TT"], [validity, "valid while stocks last"]]
- text: "Nitrogen generator delivers 95 to 99.9% purity at 7 barg for laser cutting."
  attributes: [[purity, "95 to 99.9% purity"], [pressure, "7 barg"], [application, "for laser cutting"]]
- text: "Quantity 2x40HQ; delivery time 45 days; port of discharge Callao; freight $2,400"
  attributes: [[quantity, "2x40HQ"], [delivery, "45 days"], [destination, "Callao"], [shipping cost, "$2,400"]]
- text: "Commodity: Milling wheat, protein 12.5%, moisture max. 13,5%, price EUR 228/mt, FOB Constanta"
  attributes: [[commodity, "Milling wheat"], [composition, "12.5%"], [moisture, "max. 13,5%"], [price, "EUR 228/mt"], [shipping terms, "FOB"]]
- text: "Ratchet strap 2\" x 27', orange, 4-pack, stock no. RS227-4"
  attributes: [[size, "2\" x 27'"], [color, "orange"], [packing, "4-pack"], [part number, "RS227-4"]]
- text: "Fermenter, 20 hl, 304 stainless steel, 2 bar rated, local pickup preferred"
  attributes: [[volume, "20 hl"], [composition, "304 stainless steel"], [pressure, "2 bar"], [preference, "local pickup preferred"]]
- text: "Our calcium carbonate is 98.5% pure, has less than 0.3% moisture and is used as a filler in PVC."
  attributes: [[purity, "98.5% pure"], [moisture, "less than 0.3% moisture"], [application, "used as a filler in PVC"]]
- text: "Forklift battery 48 volt, approx. 780 kg, AUD 6,900, 2/10 net 30"
  attributes: [[voltage, "48 volt"], [weight, "approx. 780 kg"], [price, "AUD 6,900"], [payment, "2/10 net 30"]]
- text: "Kraft liner manufactured in Sweden, reel width 2100 mm, B grade, 180 tonnes stocklot"
  attributes: [[origin, "manufactured in Sweden"], [size, "2100 mm"], [quality, "B grade"], [quantity, "180 tonnes"]]
- text: "BID VALID THRU 05/15/26. F.O.B. DESTINATION. DELIVERY 30 DAYS ARO. NET 45."
  attributes: [[validity, "VALID THRU 05/15/26"], [shipping terms, "F.O.B."], [delivery, "DELIVERY 30 DAYS ARO"], [payment, "NET 45"]]
- text: "Espresso machine, 15-bar pump, 1.8 liter tank, 1350 Watt, color: silver"
  attributes: [[pressure, "15-bar"], [volume, "1.8 liter"], [power, "1350 Watt"], [color, "silver"]]
- text: "Commodity: fishmeal. Application: aquaculture feed. Protein: 65% min. Destination: Vietnam."
  attributes: [[commodity, "fishmeal"], [application, "aquaculture feed"], [composition, "65% min"], [destination, "Vietnam"]]
- text: "Thermocouple type K, 0-1100°C, probe Ø6 x 300 mm, art. no. TK-6300"
  attributes: [[temperature, "0-1100°C"], [size, "Ø6 x 300 mm"], [part number, "TK-6300"]]
- text: "Suppliers with halal approval are preferred; goods go to Jeddah."
  attributes: [[preference, "are preferred"], [destination, "to Jeddah"]]
- text: "Beeswax pastilles, 100% pure, cosmetic grade, 2 lb, $19.50, plus $6 postage"
  attributes: [[purity, "100% pure"], [quality, "cosmetic grade"], [weight, "2 lb"], [price, "$19.50"], [shipping cost, "plus $6 postage"]]
- text: "Granite tiles 600x600, beige, wooden crates, USD 14.5/m2, MOQ 500 sqm"
  attributes: [[size, "600x600"], [color, "beige"], [packing, "wooden crates"], [price, "USD 14.5/m2"], [quantity, "500 sqm"]]
- text: "Ethanol 96% v/v, 120,000 litres available, ISO tanks, loading week 32"
  attributes: [[purity, "96% v/v"], [quantity, "120,000 litres available"], [packing, "ISO tanks"], [delivery, "loading week 32"]]
- text: "Twenty-foot reefer, 28 cbm, minus 30 to plus 30 C, 460 V, tare 3,080 kg"
  attributes: [[volume, "28 cbm"], [temperature, "minus 30 to plus 30 C"], [voltage, "460 V"], [weight, "3,080 kg"]]
- text: "Class 8 truck and Tier 4 engine diagnostics"
  attributes: []
- text: "100% satisfaction guaranteed on all 2-in-1 laptops"
  attributes: []
- text: "Orange juice concentrate and yellow peas, HS code 0713"
  attributes: []
- text: "Lentils ex Canada, No. 1 grade, 14% moisture, CIP Mersin, subject to reply by 5 pm Monday"
  attributes: [[origin, "ex Canada"], [quality, "No. 1 grade"], [moisture, "14% moisture"], [shipping terms, "CIP"], [destination, "Mersin"], [validity, "subject to reply by 5 pm Monday"]]
- text: "O-ring kit, Viton, 382 pieces per kit, good to 400°F, part number ORK-V75"
  attributes: [[composition, "Viton"], [packing, "382 pieces per kit"], [temperature, "400°F"], [part number, "ORK-V75"]]
- text: "Wind turbine 2 MW, 690V, rotor diameter 90 m, €1.2 million, EXW site"
  attributes: [[power, "2 MW"], [voltage, "690V"], [size, "diameter 90 m"], [price, "€1.2 million"], [shipping terms, "EXW"]]
- text: "Commodity: Shea butter; Colour: ivory to pale yellow; Use: soap and cosmetics; Supply ability: 60 MT/month"
  attributes: [[commodity, "Shea butter"], [color, "ivory to pale yellow"], [application, "soap and cosmetics"], [quantity, "60 MT/month"]]
- text: "Air freight $4.20/kg to Frankfurt, arrives in 72 hours, prepayment required"
  attributes: [[shipping cost, "$4.20/kg"], [destination, "to Frankfurt"], [delivery, "arrives in 72 hours"], [payment, "prepayment required"]]
- text: "Oxygen regulator inlet 3000 PSIG, outlet 5-125 PSIG, forged brass, 1.9 lb"
  attributes: [[pressure, "3000 PSIG"], [pressure, "5-125 PSIG"], [composition, "forged brass"], [weight, "1.9 lb"]]
- text: "Paint thinner 1 quart, 99 cents, sale ends August 31"
  attributes: [[volume, "1 quart"], [price, "99 cents"], [validity, "ends August 31"]]
- text: "Lead ingots Pb 99.97%, strapped bundles of 1 ton, annual contract preferred, open account 60 days"
  attributes: [[purity, "Pb 99.97%"], [packing, "strapped bundles of 1 ton"], [preference, "annual contract preferred"], [payment, "open account 60 days"]]
- text: "Hoodies 2XL, heather grey, 65% polyester 35% cotton, style #18500, 12 dozen minimum"
  attributes: [[size, "2XL"], [color, "heather grey"], [composition, "65% polyester"], [composition, "35% cotton"], [part number, "18500"], [quantity, "12 dozen minimum"]]
- text: "Tapioca starch, Moisture (%): 13 max, Packing: 850 kg jumbo, Origin: Thailand, Trade term: FOB Bangkok"
  attributes: [[moisture, "13 max"], [packing, "850 kg jumbo"], [origin, "Thailand"], [shipping terms, "FOB"]]
- text: "Drill 18V 13mm chuck 1.6kg w/ case, free UK delivery"
  attributes: [[voltage, "18V"], [size, "13mm"], [weight, "1.6kg"], [shipping cost, "free UK delivery"]]
- text: "Commodity: liquefied petroleum gas. Vapour pressure: 1,430 kPa max. Delivery: first half of January. Offer expires: Dec 20."
  attributes: [[commodity, "liquefied petroleum gas"], [pressure, "1,430 kPa max"], [delivery, "first half of January"], [validity, "Dec 20"]]
- text: "Rotomoulded tanks from 500 to 10,000 litres for rainwater harvesting; trade customers preferred."
  attributes: [[volume, "500 to 10,000 litres"], [application, "for rainwater harvesting"], [preference, "trade customers preferred"]]
- text: "Magnesium oxide feed grade purity 85%-90% RMB 1,600/ton delivery 7-10days"
  attributes: [[quality, "feed grade"], [purity, "85%-90%"], [price, "RMB 1,600/ton"], [delivery, "delivery 7-10days"]]
- text: "Microwave 1.1 cu. ft. 1000-watt white Model: EM031M2"
  attributes: [[volume, "1.1 cu. ft."], [power, "1000-watt"], [color, "white"], [part number, "EM031M2"]]
- text: "Commodity: chickpeas, calibre 9mm, crop 2025, Mexican origin, 20% down, 80% against B/L copy"
  attributes: [[commodity, "chickpeas"], [size, "9mm"], [origin, "Mexican origin"], [payment, "20% down, 80% against B/L copy"]]
- text: "Dry ice pellets at -78.5°C in 10 kg insulated boxes; courier cost €19; overnight delivery"
  attributes: [[temperature, "-78.5°C"], [packing, "10 kg insulated boxes"], [shipping cost, "courier cost €19"], [delivery, "overnight delivery"]]
- text: "Gear pump GP2-16R rated 250bar, 3,4 kg, CHF 212.-"
  attributes: [[part number, "GP2-16R"], [pressure, "250bar"], [weight, "3,4 kg"], [price, "CHF 212.-"]]
- text: "We are producers of gum arabic for confectionery and beverages, hand picked selected grade, with 80 tons ready."
  attributes: [[application, "for confectionery and beverages"], [quality, "hand picked selected grade"], [quantity, "80 tons ready"]]
- text: "Phosphoric acid 85% FOOD GRADE 35KG CANS CIF SANTOS VALID 1 WEEK"
  attributes: [[purity, "85%"], [quality, "FOOD GRADE"], [packing, "35KG CANS"], [shipping terms, "CIF"], [destination, "SANTOS"], [validity, "VALID 1 WEEK"]]
- text: "Shelving unit, 72\"H x 36\"W x 18\"D, steel, tan, LTL freight not included"
  attributes: [[size, "72\"H x 36\"W x 18\"D"], [composition, "steel"], [color, "tan"], [shipping cost, "LTL freight not included"]]
- text: "Tender for school desks closes soon; preference for FSC-certified makers. Place of delivery: Kampala."
  attributes: [[preference, "preference for FSC-certified makers"], [destination, "Kampala"]]
- text: "Slow cooker 6-quart, 240 W, 120 Volt, assembled in Mexico"
  attributes: [[volume, "6-quart"], [power, "240 W"], [voltage, "120 Volt"], [origin, "assembled in Mexico"]]
- text: "Lumber 2x4, #2 and better, KD 19%, 5 truckloads, $455/MBF"
  attributes: [[size, "2x4"], [quality, "#2 and better"], [moisture, "KD 19%"], [quantity, "5 truckloads"], [price, "$455/MBF"]]
- text: "Nickel powder, 3N purity, 45 micron, net wt 500 grams, product code NI-P-045"
  attributes: [[purity, "3N purity"], [size, "45 micron"], [weight, "500 grams"], [part number, "NI-P-045"]]
- text: "Commodity: onions. Size: 45-65 mm. Color: red. Packing: 25 kg net bags. Final destination: Colombo."
  attributes: [[commodity, "onions"], [size, "45-65 mm"], [color, "red"], [packing, "25 kg net bags"], [destination, "Colombo"]]
- text: "Autoclave 23L, sterilises at 134 °C and 2.1 bar; payment in 3 instalments"
  attributes: [[volume, "23L"], [temperature, "134 °C"], [pressure, "2.1 bar"], [payment, "payment in 3 instalments"]]
- text: "The rates above hold until the end of the month and include shipping."
  attributes: [[validity, "hold until the end of the month"], [shipping cost, "include shipping"]]
- text: "Outboard motor 9.9 horsepower, 15 in. shaft, 87 lb, US $2,650"
  attributes: [[power, "9.9 horsepower"], [size, "15 in."], [weight, "87 lb"], [price, "US $2,650"]]
- text: "Copra 6% moist., oil 63% min, Philippine origin, 150-200 MT, CIF bids preferred"
  attributes: [[moisture, "6% moist."], [composition, "oil 63% min"], [origin, "Philippine origin"], [quantity, "150-200 MT"], [preference, "CIF bids preferred"]]
- text: "Relay 24 V DC 10 A, P/N: G2R-1-S, qty 2500, lead time: 2 wks"
  attributes: [[voltage, "24 V DC"], [part number, "G2R-1-S"], [quantity, "qty 2500"], [delivery, "lead time: 2 wks"]]
- text: "Xanthan gum 200 mesh, oilfield grade, intended for drilling fluids, D/A 60 days"
  attributes: [[size, "200 mesh"], [quality, "oilfield grade"], [application, "intended for drilling fluids"], [payment, "D/A 60 days"]]
- text: "Crates of recycled polypropylene, 45 liters, in green or blue, delivered duty paid"
  attributes: [[composition, "recycled polypropylene"], [volume, "45 liters"], [color, "green"], [color, "blue"], [shipping terms, "delivered duty paid"]]
- text: "Sulphur granular, bright yellow, purity 99.8 pct, 30 000 t, laycan 10-15 October"
  attributes: [[color, "bright yellow"], [purity, "purity 99.8 pct"], [quantity, "30 000 t"], [delivery, "10-15 October"]]
- text: "Pressure relief valve set at 1.6 MPa, 3/8\" NPT, -20/+180 °C, German made"
  attributes: [[pressure, "1.6 MPa"], [size, "3/8\" NPT"], [temperature, "-20/+180 °C"], [origin, "German made"]]
- text: "Commodity: dried ginger; Quality: FAQ; Shipping terms: FOB Lagos; Price validity: 5 working days"
  attributes: [[commodity, "dried ginger"], [quality, "FAQ"], [shipping terms, "FOB"], [validity, "5 working days"]]
- text: "Sample kit $25, shipping and handling $7.50, ships in 24 hrs"
  attributes: [[price, "$25"], [shipping cost, "shipping and handling $7.50"], [delivery, "ships in 24 hrs"]]
- text: "Vinegar 5 L, acetic acid 5%, 4 per carton, for pickling"
  attributes: [[volume, "5 L"], [composition, "acetic acid 5%"], [packing, "4 per carton"], [application, "for pickling"]]
- text: "Buyer prefers organic; needs at least 18 tonnes of quinoa shipped to Montreal before Christmas."
  attributes: [[preference, "prefers organic"], [quantity, "at least 18 tonnes"], [destination, "shipped to Montreal"], [delivery, "before Christmas"]]
- text: "UPS 3000VA, 208 V, 38.5 kilograms, Part No SMT3000RM2U"
  attributes: [[power, "3000VA"], [voltage, "208 V"], [weight, "38.5 kilograms"], [part number, "SMT3000RM2U"]]
- text: "Lactose, edible grade, 99% minimum, loss on drying 0.5% max, Dutch origin"
  attributes: [[quality, "edible grade"], [purity, "99% minimum"], [moisture, "loss on drying 0.5% max"], [origin, "Dutch origin"]]
- text: "Rebar 12mm x 12m, Grade 60, AED 2,450/ton, 90 days PDC"
  attributes: [[size, "12mm x 12m"], [quality, "Grade 60"], [price, "AED 2,450/ton"], [payment, "90 days PDC"]]
- text: "Expansion vessel 24 lt, precharge 1,5 bar, carriage paid, offer good for 90 days"
  attributes: [[volume, "24 lt"], [pressure, "1,5 bar"], [shipping cost, "carriage paid"], [validity, "good for 90 days"]]
- text: "Commodity: raw silk; Grade: 4A; Preference: repeat buyers; Freight: collect"
  attributes: [[commodity, "raw silk"], [quality, "4A"], [preference, "repeat buyers"], [shipping cost, "collect"]]
- text: "Immersion heater 3000 W 240 V a.c., thermostat 30–80 degC, 27 inches long"
  attributes: [[power, "3000 W"], [voltage, "240 V a.c."], [temperature, "30–80 degC"], [size, "27 inches"]]
- text: "Hay bales, about 1,200 lbs, 12-15% moisture, for dairy cattle, hauling $4 a loaded mile"
  attributes: [[weight, "about 1,200 lbs"], [moisture, "12-15% moisture"], [application, "for dairy cattle"], [shipping cost, "hauling $4 a loaded mile"]]
- text: "Pure linen fabric, 150 cm wide, 50 m rolls, €7,90/m, proforma"
  attributes: [[composition, "linen"], [size, "150 cm wide"], [packing, "50 m rolls"], [price, "€7,90/m"], [payment, "proforma"]]
- text: "Zinc oxide, ZnO ≥99.7%, applications: rubber, ceramics, DDU Istanbul"
  attributes: [[purity, "≥99.7%"], [application, "applications: rubber, ceramics"], [shipping terms, "DDU"], [destination, "Istanbul"]]
- text: "Distilled water 6 x 1 gallon jugs, minimum 2 pallets, offer ends 1st July"
  attributes: [[packing, "6 x 1 gallon jugs"], [quantity, "minimum 2 pallets"], [validity, "offer ends 1st July"]]
- text: "Bore gauges calibrated to ISO 17025 since 1998"
  attributes: []
- text: "Greenfield Packaging Ltd, Unit 4B, Brown Street"
  attributes: []
- text: "Top 10 exporter with 5 star reviews in 30 countries"
  attributes: []
- text: "A36 and 4140 machining, AS9100 Rev D"
  attributes: []
- text: "Origin stories, quality time and other greeting cards"
  attributes: []
- text: "V8 engines, V-belts and W-2 payroll forms"
  attributes: []
- text: "Power tools, weight benches and volume discounts"
  attributes: []
