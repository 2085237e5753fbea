# Attributes that fit a product. The first row applies whose `sic` has a prefix of the industry's code and whose
# `named`, a regular expression, matches the product. A value is drawn from each list.
- sic: 3593; 5084
  named: (hydraulic|tie rod|telescopic|mill-duty|acting|tonnage|excavator|truck|steering) (cylinders|rams)$
  attributes:
    Bore: 1.5-8 in; 2-12 in; 40-200 mm; 50-320 mm
    Stroke: up to 48 in; up to 120 in; up to 2000 mm; up to 6000 mm
    Working pressure: 2500 psi; 3000 psi; 5000 psi; 210 bar; 350 bar
    Minimum order: 1 piece; 5 pieces; 10 pieces
- sic: "3593"
  named: (air|pneumatic|rodless|guided) (cylinders|actuators|slides)$
  attributes:
    Bore: 12-100 mm; 32-125 mm; 0.75-4 in
    Working pressure: 10 bar; 150 psi; 250 psi
    Minimum order: 5 pieces; 20 pieces
- sic: 3052; 3492; 3494; 3491; 3498; 5074; 5085
  named: (valves|fittings|hoses?|flanges|couplings)$
  attributes:
    Size: 1/4-2 in; 1/2 in; 1/2-4 in; 15-100 mm
    Pressure rating: 150 psi; 300 psi; 600 psi; 16 bar; 40 bar
    Minimum order: 10 pieces; 50 pieces; 200 pieces
- sic: 3561; 3594; 5084
  named: (?<!vacuum )pumps$
  attributes:
    Flow rate: up to 50 gpm; up to 200 gpm; 20-400 L/min
    Warranty: 12 months; 24 months
- sic: 3621; 5063
  named: (AC|DC|electric|induction|synchronous) motors$
  attributes:
    Power: 0.5-10 hp; 1-200 hp; 0.75-90 kW
    Voltage: 230 V; 400 V; 460 V
- sic: "3674"
  named: (solar|photovoltaic) (panels|modules)$
  attributes:
    Power: 410 W; 450 W; 550 W
    Efficiency: 19.5%; 21%; 22.3%
    Minimum order: 36 pieces; 720 pieces
- sic: "3674"
  named: wafers$
  attributes:
    Diameter: 100 mm; 150 mm; 200 mm
    Minimum order: 25 pieces; 100 pieces
- sic: 3674; 3675; 3676; 3677; 3678
  attributes:
    Operating temperature: -40 to 85 °C; -40 to 125 °C; 0 to 70 °C
    Minimum order: 250 pieces; 1,000 pieces; 3,000 pieces
- sic: "2448"
  named: (pallets|skids)$
  attributes:
    Size: 48 x 40 in; 42 x 42 in; 48 x 48 in; 1200 x 1000 mm
    Load capacity: 2,500 lb; 4,000 lb; 1,000 kg; 1,500 kg
    Minimum order: 50 pieces; 200 pieces; 500 pieces
- sic: "2653"
  named: (corrugated|cardboard|shipping|slotted|mailer|moving) (boxes|cartons)$
  attributes:
    Size: 12 x 12 x 12 in; 18 x 12 x 10 in; 600 x 400 x 400 mm; made to order
    Board: 32 ECT single wall; 44 ECT single wall; 48 ECT double wall
    Minimum order: 250 pieces; 500 pieces; 2,000 pieces
- sic: 265; 2673; 2674; 3085; 3221; 3411
  attributes:
    Minimum order: 1,000 pieces; 5,000 pieces; 20,000 pieces
- sic: 3452; 5072; 5085
  named: (bolts|screws|nuts|washers|studs)$
  attributes:
    Size: M3-M12; M6-M36; 1/4-1 in
    Material: zinc-plated steel; 304 stainless steel; 316 stainless steel
    Minimum order: 1,000 pieces; 10,000 pieces
- sic: 33; 5051
  named: (sheets?|strip|coils?)$
  attributes:
    Thickness: 0.5-3 mm; 0.8-6 mm; 0.02-0.25 in
    Minimum order: 1 tonne; 5 tonnes; 20 tonnes
- sic: 33; 5051
  named: (bars?|rods?|pipes?|tubes?|tubing)$
  attributes:
    Diameter: 6-80 mm; 12-150 mm; 1/2-6 in
    Minimum order: 500 kg; 2 tonnes; 10 tonnes
- sic: 33; 346
  named: (castings|forgings)$
  attributes:
    Piece weight: up to 5 kg; up to 50 kg; 1-200 lb
    Minimum order: 50 pieces; 500 pieces
- sic: 331; 333; 334; 5051; 5093
  attributes:
    Minimum order: 1 tonne; 5 tonnes; 20 tonnes
- sic: 3599; 3451; 3544
  named: machin(ing|ed)|CNC|grinding|EDM|boring|lathe
  work: true
  attributes:
    Tolerance: ±0.0005 in; ±0.001 in; ±0.01 mm; ±0.025 mm
    Minimum order: 1 piece; 10 pieces; 100 pieces
- sic: 281; 286; 5169
  named: (acid|[^c]ol|one|ene|amines?)$
  attributes:
    Purity: 98% min; 99% min; 99.5% min; 99.9% min
    Minimum order: 200 kg; 1 tonne; 16 tonnes
- sic: "2813"
  attributes:
    Packing: cylinders; cylinder bundles; bulk tanker
- sic: 281; 286; 287; 5169
  named: (ate|ite|oxide|ash|soda|urea|fertilizers?|pigments)$
  attributes:
    Packing: 25 kg bags; 50 lb bags; 1,000 kg bulk bags
    Minimum order: 1 tonne; 5 tonnes; 20 tonnes
- sic: 2821; 5162
  named: (resins?|pellets|compounds|ethylene|propylene|styrene|PVC)$
  attributes:
    Minimum order: 500 kg; 1 tonne; 20 tonnes
- sic: 2851; 2891; 2893; 2992; 2842; 5198
  named: (paints?|coatings|adhesives|inks?|oils?|primers|lubricants|cleaners|fluids?|varnish(es)?)$
  attributes:
    Packing: 1 gal cans; 5 gal pails; 55 gal drums; 20 L pails; 200 L drums
- sic: 011; 204; 2061; 2062; 2063; 5153
  named: (wheat|corn|rice|barley|oats|beans|flour|meal|starch|feed|sorghum|lentils|peas)$
  attributes:
    Packing: 25 kg bags; 50 lb bags; 1,000 kg bulk bags
    Moisture: 12% max; 13% max; 14% max
    Minimum order: 1 tonne; 5 tonnes; 20 tonnes
- sic: 20; 514
  named: ^frozen
  attributes:
    Storage temperature: -18 °C; 0 °F
    Shelf life: 9 months; 12 months; 18 months
    Minimum order: 1 pallet; 4 pallets
- sic: "20"
  named: ^(canned|dried|instant|pickled)
  attributes:
    Shelf life: 12 months; 18 months; 24 months
    Minimum order: 100 cases; 1 pallet; 10 pallets
- sic: 20; 21; 284
  attributes:
    Minimum order: 1 pallet; 2 pallets; 10 pallets
- sic: "22"
  named: (fabrics?|cloth|denim|canvas)$
  attributes:
    Width: 58 in; 60 in; 150 cm; 180 cm
    Minimum order: 300 m; 1,000 m; 1,000 yd
- sic: 228; 2824; 2823; 3081
  attributes:
    Minimum order: 200 kg; 500 kg; 1 tonne
- sic: 302; 314; 315; 2251; 2252; 2381
  attributes:
    Minimum order: 200 pairs; 600 pairs; 1,200 pairs
- sic: 231; 232; 233; 234; 2253; 2254; 2385
  attributes:
    Sizes: XS-XL; S-XXL; made to your size chart
    Minimum order: 100 pieces; 300 pieces; 1,000 pieces
- sic: 235; 236; 238; 316; 317; 342; 363; 364; 3714; 385; 387; 394; 395; 396
  attributes:
    Minimum order: 50 pieces; 200 pieces; 500 pieces
- sic: 24; 5031
  named: lumber$
  attributes:
    Length: 8-16 ft; 8-20 ft; 2.4-6 m
    Minimum order: 1 pack; 1 truckload
- sic: 24; 5031
  named: (plywood|particleboard|fiberboard|MDF)$
  attributes:
    Thickness: 6-25 mm; 18 mm; 1/2 in; 3/4 in
    Size: 4 x 8 ft; 1220 x 2440 mm
- sic: 10; 12; 14; 261; 262; 263; 324; 3274; 2951
  attributes:
    Minimum order: 20 tonnes; 100 tonnes; 500 tonnes
- sic: "25"
  attributes:
    Warranty: 2 years; 5 years; 10 years
    Minimum order: 5 pieces; 20 pieces; 50 pieces
- sic: 351; 352; 353; 3541; 3542; 3547; 355; 3563; 3567; 3585; 3612; 371; 3721; 373; 374; 376; 2451; 2452
  attributes:
    Warranty: 12 months; 18 months; 24 months
    Lead time: 6 weeks; 8 weeks; 12 weeks; 16-20 weeks
- sic: 356; 357; 358; 361; 362; 365; 366; 381; 382; 3844; 3845
  attributes:
    Warranty: 12 months; 24 months; 36 months
