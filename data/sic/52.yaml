code: 52
title: Building Materials, Hardware, Garden Supply, and Mobile Home Dealers
groups:
  - code: 521
    title: Lumber and Other Building Materials Dealers
    industries:
      - code: 5211
        title: Lumber and Other Building Materials Dealers
        type: retail
        naics: [444110, 444180]
        terms: >-
          building materials; lumberyards; home improvement centers; lumber; home centers; plywood; decking; fencing;
          doors; windows; storm doors; garage doors; moldings; kitchen cabinets; countertops; drywall; insulation;
          roofing shingles; siding; bricks; concrete blocks; cement; sand and gravel; pavers; ceramic tile;
          wood flooring; shed kits; builders' merchants
  - code: 523
    title: Paint, Glass, and Wallpaper Stores
    industries:
      - code: 5231
        title: Paint, Glass, and Wallpaper Stores
        type: retail
        naics: [444120, 444180]
        terms: >-
          paint stores; wallpaper; glass shops; house paint; interior paint; exterior paint; primers; wood stains;
          varnish; spray paint; paintbrushes; paint rollers; paint color matching; wall murals; window glass;
          cut-to-size glass; glass tabletops; stained glass
  - code: 525
    title: Hardware Stores
    industries:
      - code: 5251
        title: Hardware Stores
        type: retail
        naics: [444140]
        terms: >-
          hardware stores; hand tools; power tools; tool stores; nails; screws; nuts and bolts; locks; hinges;
          door hardware; cabinet knobs; cordless drills; saws; hammers; wrenches; ladders; tool boxes; rope and chain;
          glue; caulk; plumbing repair parts; light bulbs; DIY supplies
  - code: 526
    title: Retail Nurseries, Lawn and Garden Supply Stores
    industries:
      - code: 5261
        title: Retail Nurseries, Lawn and Garden Supply Stores
        type: retail
        naics: [444240, 444230]
        terms: >-
          garden centers; plant nurseries; lawn and garden supplies; trees and shrubs; bedding plants; perennials;
          garden seeds; flower bulbs; sod; grass seed; potting soil; topsoil; mulch; compost; lawn fertilizer;
          weed killer; garden tools; garden hoses; flower pots; hydroponic supplies; outdoor power equipment;
          lawn mowers; riding mowers; robotic mowers; string trimmers; leaf blowers; chainsaws; snow blowers;
          Christmas trees
  - code: 527
    title: Mobile Home Dealers
    industries:
      - code: 5271
        title: Mobile Home Dealers
        type: retail
        naics: [459930]
        terms: >-
          mobile homes; manufactured homes; manufactured home dealers; single-wide homes; double-wide homes;
          triple-wide homes; used mobile homes; repossessed mobile homes; park model homes; factory-built tiny homes;
          mobile home parts; mobile home skirting
