code: 78
title: Motion Pictures
groups:
  - code: 781
    title: Motion Picture Production and Allied Services
    industries:
      - code: 7812
        title: Motion Picture and Video Tape Production
        type: service
        naics: [512110]
        terms: >-
          video production; film production; television production; corporate videos; TV commercial production;
          animation studios; documentary production; training videos; music videos; explainer videos; movie studios;
          production companies; product videos; videographers; feature films; streaming series production;
          educational films; live event video production; 3D animation
      - code: 7819
        title: Services Allied to Motion Picture Production
        type: service
        naics: [512191, 512199, 532490, 532281, 334610, 561311, 541214, 711510]
        terms: >-
          post-production; video editing; visual effects; dubbing; subtitling; color grading; film sound mixing;
          closed captioning; motion graphics; casting agencies; sound stage rental; film equipment rental;
          movie prop rental; film wardrobe rental; stock footage; film restoration; motion picture film processing;
          video duplication; motion capture; film crews; location scouting; production payroll; film directors
  - code: 782
    title: Motion Picture Distribution and Allied Services
    industries:
      - code: 7822
        title: Motion Picture and Video Tape Distribution
        type: service
        naics: [512120, 423990]
        terms: >-
          film distribution; movie distributors; television syndication; video distribution; film licensing;
          theatrical distribution; home video distribution; digital film distribution; international film sales;
          TV program distribution; educational film distribution; streaming content licensing;
          public performance film licenses
      - code: 7829
        title: Services Allied to Motion Picture Distribution
        type: service
        naics: [512199, 512120, 519210]
        terms: >-
          film booking agencies; film delivery services; film libraries; film buying agencies; digital cinema delivery;
          cinema booking; film archives; film print storage; box office checking; trailer distribution;
          film print inspection; digital cinema key management
  - code: 783
    title: Motion Picture Theaters
    industries:
      - code: 7832
        title: Motion Picture Theaters, Except Drive-In
        type: service
        naics: [512131]
        terms: >-
          movie theaters; cinemas; multiplexes; art house cinemas; dine-in theaters; private screenings; movie tickets;
          giant screen theaters; film festivals; 3D cinemas; repertory cinemas; cinema auditorium rental
      - code: 7833
        title: Drive-In Motion Picture Theaters
        type: service
        naics: [512132]
        terms: >-
          drive-in theaters; drive-in movies; outdoor cinemas; drive-in cinemas; pop-up drive-ins;
          open-air movie screenings; drive-in double features; drive-in movie tickets; drive-in private events;
          parking lot movie nights
  - code: 784
    title: Video Tape Rental
    industries:
      - code: 7841
        title: Video Tape Rental
        type: rental
        naics: [532282]
        terms: >-
          video rental; DVD rental; movie rental; video game rental; Blu-ray rental; video stores; DVD rental kiosks;
          DVD by mail; VHS rental; TV series rental; foreign film rental; video clubs
