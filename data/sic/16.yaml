code: 16
title: Heavy Construction Other Than Building Construction Contractors
groups:
  - code: 161
    title: Highway and Street Construction, Except Elevated Highways
    industries:
      - code: 1611
        title: Highway and Street Construction, Except Elevated Highways
        type: contractor
        naics: [237310]
        terms: >-
          road construction; highway construction; asphalt paving; paving contractors; street construction;
          road resurfacing; concrete road paving; asphalt milling; road grading; road maintenance; pothole repair;
          chip sealing; slurry sealing; pavement crack sealing; runway construction; taxiway paving;
          guardrail installation; highway sign installation; public sidewalk construction; road widening;
          full-depth reclamation; roundabout construction; gravel road construction; bike lane construction
  - code: 162
    title: Heavy Construction, Except Highway and Street Construction
    industries:
      - code: 1622
        title: Bridge, Tunnel, and Elevated Highway Construction
        type: contractor
        naics: [237310, 237990]
        terms: >-
          bridge construction; tunnel construction; bridge repair; elevated highway construction; overpass construction;
          viaduct construction; bridge deck replacement; bridge rehabilitation; tunneling contractors; tunnel boring;
          pedestrian bridge construction; railroad bridge construction; trestle construction; causeway construction;
          underpass construction; bridge abutments; segmental bridge erection; tunnel lining; bridge seismic retrofit;
          cut-and-cover tunnels
      - code: 1623
        title: Water, Sewer, Pipeline, and Communications and Power Line Construction
        type: contractor
        naics: [237110, 237130, 237120]
        terms: >-
          utility construction; pipeline construction; sewer construction; water main installation;
          power line construction; underground utilities; fiber optic line construction; transmission line construction;
          cell tower construction; horizontal directional drilling; gas main installation; storm sewer installation;
          sewer rehabilitation; cured-in-place pipe lining; pipe bursting; trenchless construction; microtunneling;
          pump station construction; compressor station construction; substation construction; manhole construction;
          utility pole installation; aerial cable construction; underground cable laying; submarine cable laying;
          duct bank construction; pipeline repair; aqueduct construction; outside plant construction; water main repair
      - code: 1629
        title: Heavy Construction, Not Elsewhere Classified
        type: contractor
        naics: [237990, 237110, 237120, 237130, 236210, 238910]
        terms: >-
          heavy civil construction; marine construction; dredging; dam construction; railroad construction;
          power plant construction; water treatment plant construction; wastewater plant construction;
          refinery construction; chemical plant construction; wind farm construction; solar farm construction;
          land clearing; pile driving; dock construction; pier construction; seawall construction;
          breakwater construction; harbor construction; levee construction; canal construction;
          flood control construction; reservoir construction; land drainage; irrigation project construction;
          golf course construction; athletic field construction; tennis court construction; subway construction;
          light rail construction; railroad track repair; hydroelectric plant construction; LNG terminal construction;
          landfill construction; pond construction; land reclamation; rock blasting; earthmoving; soil stabilization;
          cofferdams; industrial furnace construction; trail construction; underwater construction; EPC contractors;
          battery storage plant construction
