code: 89
title: Miscellaneous Services
groups:
  - code: 899
    title: Miscellaneous Services
    industries:
      - code: 8999
        title: Services, Not Elsewhere Classified
        type: service
        naics: [711510, 541990, 541690, 541620, 541612, 512230, 512250, 519290]
        terms: >-
          freelance writers; artists; technical writing; actuarial consulting; weather forecasting;
          geological consulting; art restoration; copywriting; ghostwriting; authors; sculptors; composers; songwriters;
          music arranging; music publishing; record production; scientific consulting; consulting chemists;
          consulting physicists; inventors; lecturers; calligraphers; muralists; stained glass artists; cloud seeding;
          geophysical consulting; medical writing; announcers; nuclear consultants; art conservation
