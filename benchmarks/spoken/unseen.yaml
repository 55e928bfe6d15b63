# The answers in unseen.tsv are to this palace. Nothing is tuned on it.
id: unseen
title: A little of everything
rooms:
  - name: House
    stations:
      - object: The kettle
        concept: Mitochondria
      - object: The fridge
        concept: The Krebs cycle
      - object: The sink
        concept: Meiosis
      - object: The toaster
        concept: Endoplasmic reticulum
      - object: The oven
        concept: Afferent neurons
      - object: The spice rack
        concept: Hypothalamus
      - object: The bread bin
        concept: Sodium chloride
      - object: The clock
        concept: Covalent bonds
      - object: The sofa
        concept: Le Chatelier's principle
      - object: The lamp
        concept: Avogadro's number
      - object: The piano
        concept: Magna Carta
      - object: The bookcase
        concept: The Battle of Hastings (1066)
      - object: The rug
        concept: The Treaty of Versailles
      - object: The window
        concept: Henry VIII
      - object: The fireplace
        concept: The Ottoman Empire
      - object: The vase
        concept: Habeas corpus
      - object: The bed
        concept: Opportunity cost
      - object: The wardrobe
        concept: Inflation
      - object: The mirror
        concept: Supply and demand
      - object: The desk
        concept: KV cache
      - object: The chair
        concept: Depth-first search
      - object: The radio
        concept: Eigenvalues
      - object: The blind
        concept: Iambic pentameter
      - object: The laundry basket
        concept: Ljubljana
