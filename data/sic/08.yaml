code: 08
title: Forestry
groups:
  - code: 081
    title: Timber Tracts
    industries:
      - code: 0811
        title: Timber Tracts
        type: agriculture
        naics: [113110, 111421]
        terms: >-
          standing timber; timberland; tree farms; timber tracts; Christmas tree farms; Christmas trees; stumpage;
          pine plantations; hardwood timber stands; forest plantations; eucalyptus plantations; teak plantations;
          timber growers; short-rotation woody crops; forest land; woodlots; timber farms; poplar plantations;
          bamboo plantations; acacia plantations; sandalwood plantations; pulpwood stands
  - code: 083
    title: Forest Nurseries and Gathering of Forest Products
    industries:
      - code: 0831
        title: Forest Nurseries and Gathering of Forest Products
        type: agriculture
        naics: [113210, 111998]
        terms: >-
          forest nurseries; tree seedlings; wild forest products; tree seeds; conifer seedlings; reforestation stock;
          maple sap; pine gum; pine straw; pine cones; wild ginseng; wild mushrooms; truffles; sphagnum moss;
          Spanish moss; medicinal barks; natural rubber latex; rubber plantations; gum arabic; raw cork; rattan;
          wild huckleberries; evergreen boughs; natural rubber; rubber cup lump; crude pine resin; chicle; balata;
          gutta-percha; frankincense; myrrh; gum karaya; gum tragacanth; damar; copal; sticklac; agarwood; bamboo poles;
          raffia; lichens; morels; chanterelles; soap nuts; gallnuts; shea nuts; salal; wildcrafted herbs
  - code: 085
    title: Forestry Services
    industries:
      - code: 0851
        title: Forestry Services
        type: service
        naics: [115310]
        terms: >-
          forestry services; forest management; reforestation; timber cruising; consulting foresters; timber appraisal;
          forest inventory; wildland firefighting; wildfire prevention; prescribed burning; forest pest control;
          precommercial thinning; forest fuel reduction; silviculture; forest management plans; afforestation;
          forest tree planting; timber marking; timber stand improvement; forest site preparation;
          firebreak construction; forest mapping; forestry mulching; forest seeding
