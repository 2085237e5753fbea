code: 82
title: Educational Services
groups:
  - code: 821
    title: Elementary and Secondary Schools
    industries:
      - code: 8211
        title: Elementary and Secondary Schools
        type: service
        naics: [611110]
        terms: >-
          elementary schools; high schools; private schools; middle schools; school districts; charter schools;
          boarding schools; parochial schools; kindergartens; preparatory schools; K-12 education;
          special education schools; Montessori schools; military academies; online high schools; international schools;
          public schools
  - code: 822
    title: Colleges, Universities, Professional Schools, and Junior Colleges
    industries:
      - code: 8221
        title: Colleges, Universities, and Professional Schools
        type: service
        naics: [611310]
        terms: >-
          universities; colleges; higher education; graduate schools; law schools; medical schools; MBA programs;
          engineering schools; theological seminaries; bachelor's degrees; doctoral programs; online degree programs;
          dental schools; liberal arts colleges
      - code: 8222
        title: Junior Colleges and Technical Institutes
        type: service
        naics: [611210]
        terms: >-
          community colleges; junior colleges; technical colleges; associate degrees; technical institutes;
          two-year colleges; college transfer programs; dual enrollment programs; applied science degrees;
          college certificate programs; associate nursing degrees; county colleges
  - code: 823
    title: Libraries
    industries:
      - code: 8231
        title: Libraries
        type: service
        naics: [519210]
        terms: >-
          libraries; public libraries; research libraries; archives; law libraries; medical libraries;
          lending libraries; digital libraries; interlibrary loans; bookmobiles; reference services;
          special collections; documentation centers
  - code: 824
    title: Vocational Schools
    industries:
      - code: 8243
        title: Data Processing Schools
        type: service
        naics: [611420, 611519]
        terms: >-
          computer training; IT training; coding bootcamps; software training; IT certification courses;
          cybersecurity training; programming courses; cloud computing training; network administration training;
          data science courses; CAD training; computer repair training; spreadsheet training
      - code: 8244
        title: Business and Secretarial Schools
        type: service
        naics: [611410]
        terms: >-
          business schools; secretarial schools; office skills training; administrative assistant training;
          bookkeeping courses; court reporting schools; keyboarding classes; business colleges;
          legal secretary training; medical office training; shorthand courses; receptionist training
      - code: 8249
        title: Vocational Schools, Not Elsewhere Classified
        type: service
        naics: [611519, 611513, 611512]
        terms: >-
          trade schools; vocational training; truck driving schools; welding schools; apprenticeship programs;
          CDL training; HVAC training; electrician training; real estate schools; practical nursing schools;
          aviation maintenance schools; forklift operator training; heavy equipment training; auto mechanic schools;
          correspondence schools; medical assistant training; bartending schools; machinist training;
          crane operator training; maritime training; commercial art schools
  - code: 829
    title: Schools and Educational Services, Not Elsewhere Classified
    industries:
      - code: 8299
        title: Schools and Educational Services, Not Elsewhere Classified
        type: service
        naics: [611699, 611691, 611430, 611610, 611630, 611692, 611710, 611512, 611519]
        terms: >-
          tutoring; corporate training; language schools; driving schools; test preparation; music lessons;
          online courses; flight schools; art classes; leadership training; professional development; cooking classes;
          public speaking courses; first aid training; CPR training; ESL classes; drama schools; continuing education;
          curriculum development; student exchange programs; college admissions counseling; sales training; e-learning;
          safety training; Bible schools; modeling schools; survival schools; executive coaching;
          STEM enrichment programs; instructional design
