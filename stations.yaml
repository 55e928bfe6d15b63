# The workshop: the palace that `palace` opens by default.
#
# Stations are numbered by their order in this file, from `start`. Each has an object (what you
# see), a concept (what it stands for), an image (the object doing the concept) and a hint.
# `gist` sums the concept up, and `facts` are asked beside it. `spot` is its box in the room's scene.
# `accept` lists other typed answers that count as right; a picture fits in 28 by 7 cells.
# Reword anything you like, but keep each station's `id`: progress is filed under it. If you reword a
# concept, list its old wording in `accept`, or it may be taken for a new one.

format: 1
id: workshop
title: The workshop
start: 0
synonyms: listed
about: >-
  A course on how AI works, laid out as a building you can walk with your eyes shut. One route leads
  from the doorway to the roof, past 79 objects that each act out an idea.
workbench: >-
  Every corridor leads back to the central workbench, where you sit a calibration at the end of each
  phase. It is no station, and holds nothing to remember.

rooms:
  - id: doorway
    name: The workshop doorway
    colour: "#3f8f78"
    scene: docs/scenes/doorway.svg
    phase: 0
    subject: Orientation
    layout: row
    about: >-
      Cool air at your back, and from inside a smell of sawdust, oil and warm electrics.
    onward: >-
      Wipe your feet, go in, and pull up the stool at the long wooden bench.
    questions: docs/questions/doorway.yaml
    stations:
      # 0
      - id: doorway
        object: The doorway, with the workshop schematic pinned beside it
        spot: [25.73, 23.04, 48.53, 68.93]
        concept: Entering the stack
        gist: Whatever an AI does has a mechanism that you can go and look for
        image: >-
          Your finger touches the schematic and the walls turn to glass. Level upon level of
          machinery shows through, silicon at the bottom, speech at the top, and no magic anywhere.
          You step into it.
        hint: Stepping inside, with every layer in view
        accept:
          [entering the AI stack, stepping into the stack, going into the stack, the AI stack,
           introduction to the stack, overview of the stack, orientation, course orientation,
           orientation to the AI stack]
        facts:
          - id: model-size
            ask: How much memory do a model's 12 billion numbers need, at two bytes each?
            answer: 24 GB
            accept: [24, 24 gigabytes]
          - id: runs-out-first
            ask: Which of the course's five core laws asks what will run out first?
            answer: Constraints
            accept: [constraint]
          - id: recall-beats-rereading
            ask: Why does testing yourself beat reading a lesson again?
            answer: The effort of recall strengthens a memory; rereading mostly makes it feel familiar
        lesson: docs/lessons/00-doorway.md
        picture: |2
            ╔═════════╗
            ║░░░░┌────╢   ┌───•───┐
            ║░░░░│┌──┐║   │┌─┬─┬─┐│
            ║░░░░│└──┘║   │├─┴┬┴─┤│
            ║░░░░│•   ║   │└──┴──┘│
            ║░░░░│    ║   └───────┘
          ──╨────┴────╨──────────────

  - id: bench
    name: The bench
    colour: "#d39a55"
    scene: docs/scenes/bench.svg
    phase: 1
    subject: Foundations of intelligence
    layout: row
    about: >-
      Scarred oak under your elbows and a stool that creaks. It is quiet here, and smells of resin
      and cold tea.
    onward: >-
      Push back the stool and cross the floor to the wide white wall.
    questions: docs/questions/bench.yaml
    calibration: C1
    closing:
      name: S1
      synthesis: >-
        From lamp to dust cover, the bench describes one bargain: a system gives up detail to gain
        foresight. The page and the map keep the rule and drop the instances. The mirror, the solder
        and the compass show what is kept, which is the doorway's law of representation. The
        toolbox and the maze show how it improves, by chasing a signal: that is optimisation. The
        compass adds a first hint of geometry. The dust says that small parts can add up to a
        surprise, and the cover reminds you to test the surprise before you trust it.
      bridge: >-
        So far, "near", "likely" and "better" have been only words. The whiteboard wall gives you
        the mathematics that turns each of them into a number a machine can work on.
    stations:
      # 1
      - id: reading-lamp
        object: The reading lamp
        spot: [8.53, 33.82, 8.65, 39.12]
        concept: What is an intelligence system
        gist: Inputs become outputs, and feedback steers them towards a goal
        image: >-
          The lamp feels your shadow, guesses where you will look and swings its neck there. It
          misses, you squint, and it corrects itself: sensing, deciding and acting, all to keep your
          eyes in the light.
        hint: It senses, decides and acts. Which kind of thing does that?
        accept:
          [intelligence system, intelligent system, what is intelligence,
           what is an intelligent system, what is an AI system, what is AI,
           definition of intelligence, defining an intelligent system,
           what makes a system intelligent, what counts as intelligence, what intelligence means]
        facts:
          - id: using-a-model
            ask: >-
              A finished model reads number plates all day, and its weights never change. What is
              the term for running it, as opposed to training it?
            answer: Inference
          - id: who-sets-weights
            ask: >-
              A programmer writes a fraud detector's scoring code. What chooses the values of its
              weights?
            answer: Training on examples
            accept: [training, examples, the data, training data, training examples]
          - id: better-question
            ask: >-
              Even a kettle senses and acts. What is more useful to ask of a system than whether it
              is intelligent?
            answer: How wide a range of situations it handles, new ones included
          - id: row-of-neurons
            ask: >-
              In a network that reads handwriting, 50 neurons all read the same pixels, each with
              its own weights. What is such a row called?
            answer: A layer
            accept: [layer]
        lesson: docs/lessons/01-reading-lamp.md
        picture: |2
                   ○═══════╗
                  ╱╱     ▄▄█▄▄
                 ╱╱    ▄███████▄
                ○       ╱ ╰─╯ ╲
                 ╲╲    ╱   │   ╲
                  ╲╲
               ▄▄█████▄▄

      # 2
      - id: blank-page
        object: The blank page
        spot: [18.24, 37.06, 7.18, 35.88]
        concept: Pattern, prediction, compression
        gist: Guessing data well and storing it briefly are the same skill
        image: >-
          You write tick, tock, tick, and the page inks the next tock before you can. Then it
          swallows a thousand such lines and leaves one tiny rule in the middle of all that white.
        hint: Spot the repeat, guess what follows, say it shorter
        accept:
          [prediction and compression, patterns and prediction, patterns and compression,
           prediction is compression, intelligence as compression, learning as compression,
           finding patterns to predict and compress, pattern recognition and compression,
           patterns allow prediction and compression]
        facts:
          - id: bits-for-a-letter
            ask: >-
              A predictor gave the letter that came next a chance of 1 in 32. How many bits does a
              good code spend on it?
            answer: 5 bits
            accept: [5, five, five bits]
          - id: encrypted-file
            ask: A well-encrypted file looks like pure chance. Why does zipping it save nothing?
            answer: There is no pattern to find, so nothing can be predicted
          - id: why-it-learns-facts
            ask: Why does a model trained only to guess the next word pick up some chemistry?
            answer: Knowing the subject makes text about it easier to predict
        lesson: docs/lessons/02-blank-page.md
        picture: |2
               _________
              |        |\      ▄
              |        |_\    ╭─╮
              |           |   │││
              |           |   │││
              |           |   ╲ ╱
              |___________|    ▼

      # 3
      - id: folded-map
        object: The folded map
        spot: [26.47, 39.12, 7.47, 33.53]
        concept: Generalisation, memorisation, and abstraction
        gist: What counts is how well a rule works on cases it has never met
        image: >-
          Each fold shakes out house numbers and puddles you had learnt by heart, until only rivers
          and ridges remain. You open it in a valley you have never seen, and it still gets you
          home.
        hint: Learning by heart, or learning what travels?
        accept:
          [generalisation, generalisation versus memorisation, generalising vs memorising,
           generalisation and abstraction, memorisation and abstraction,
           generalising rather than memorising, generalising to unseen data,
           generalisation versus overfitting, abstraction versus rote learning]
        facts:
          - id: train-test-gap
            ask: >-
              A birdsong model gets 98% of its training clips right, but only 61% of fresh ones.
              What is this failure called?
            answer: Overfitting
            accept: [overfit, overfitted]
          - id: built-in-preference
            ask: >-
              Many rules fit any set of examples perfectly. What is the name for a learner's
              built-in preference among them?
            answer: Inductive bias
          - id: shared-shortcut
            ask: >-
              All your wolf photographs show snow, and no dog photograph does. Why won't holding
              some back expose a model that only detects snow?
            answer: The held-out photographs share the quirk, so the shortcut works there too
          - id: charge-for-weights
            ask: >-
              A crop forecaster's training also charges it for large weights. What is this kind of
              regularisation called?
            answer: Weight decay
            accept: [L2, L2 regularisation, L2 regularization, ridge]
        lesson: docs/lessons/03-folded-map.md
        lab: overfitting
        picture: |2
           ┌─────┐     ┌─────┐
           │ ╱╲  ├─────┤ ╭╌╌╌├─────┐
           │╱  ╲╲│░░░░░│ ╎ ^^│╌╮░░░│
           │     │░╭╌╌╌│╌╯^^^│░╰╌╳░│
           │ ○╌╌╌│╌╯░░░│ ~~~ │░░░░░│
           └─────┤░░░░░├─────┤░░░░░│
                 └─────┘     └─────┘

      # 4
      - id: sunlit-dust
        object: The dust suspended in sunlight above the bench
        spot: [34.94, 16.47, 10.06, 39.71]
        concept: Emergence (first pass)
        gist: A sudden ability may be slow progress that has only now shown
        image: >-
          Motes drift into the morning sunbeam, each nudging only its neighbours. Ten are nothing, a
          thousand are nothing; one more handful, and a golden bird is beating its wings above the
          bench.
        hint: Many tiny parts, then suddenly a whole
        accept:
          [emergence, emergent behaviour, emergent properties, emergent abilities,
           emergent capabilities, emergent phenomena, introduction to emergence,
           first look at emergence, emergence part one, complex behaviour from simple parts,
           complexity arising from simple interactions]
        facts:
          - id: gains-multiply
            ask: >-
              A model's chance on each of five independent steps doubles, from 40% to 80%. By what
              factor does its chance of a flawless run grow?
            answer: 32 times
            accept: [32, 32x, thirty-two]
          - id: marking-makes-jumps
            ask: What kind of marking can make steady progress look like a sudden leap?
            answer: All-or-nothing marking
            accept: [all or nothing, pass or fail, pass/fail, exact match, no partial credit]
          - id: where-skills-live
            ask: Why can't you find the weight that holds a language model's skill at rhyming?
            answer: No single weight has it; it arises from many acting together
        lesson: docs/lessons/04-sunlit-dust.md
        links:
          - to: parapet-dust
            why: >-
              The same dust settles on the roof, where you will know enough to ask how the bird is
              made.
        picture: |2
            ╲ │ ╱ ▔─▁
           ─  ●  ─ · ▔─▁
            ╱ │ ╲ .  ∙ ·▔─▁
               ╲ ·  ∙ .  · ▔─▁
                ╲  . · ∙  .  ·▔─▁
                 ╲ ·  .  ·  ∙  . ▔─▁
             ▀▀█▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█▀▀

      # 5
      - id: toolbox
        object: The toolbox
        spot: [45.59, 32.94, 7.41, 40]
        concept: Learning paradigms
        gist: Ways of learning differ in where the signal to improve comes from
        image: >-
          Four drawers shoot open. In the first every tool wears a name tag; in the second loose
          screws sort themselves; the third hides half a spanner and guesses the rest; the fourth
          pays you a sweet for a good try.
        hint: Four drawers, four ways to be taught
        accept:
          [types of learning, kinds of learning, types of machine learning,
           kinds of machine learning, machine learning paradigms, ML paradigms, types of ML,
           the four learning paradigms, ways of learning, ways machines learn, modes of learning,
           training paradigms,
           'supervised, unsupervised, self-supervised and reinforcement learning',
           'supervised, unsupervised and reinforcement learning']
        facts:
          - id: free-answers
            ask: >-
              Why is filling in hidden notes of tunes so much cheaper a way to train than naming
              each tune's mood?
            answer: The data supplies its own answers, so nobody has to label it
          - id: no-labels
            ask: >-
              A model sorts a shop's customers into groups, with no labels and no scores. Which of
              the four kinds of learning is that?
            answer: Unsupervised
            accept: [unsupervised learning]
          - id: chatbot-order
            ask: Which three kinds of learning does a chatbot typically pass through, in order?
            answer: Self-supervised, then supervised, then reinforcement
        lesson: docs/lessons/05-toolbox.md
        picture: |2
                   ╔═══════╗
             ╭─────╨───────╨─────╮
            ╭╯    ┌┐       ┌┐    ╰╮
            ├─────┴┴───┬───┴┴─────┤
            │   ════   │   ════   │
            ├───════───┼───════───┤
            ╰▄▄────────┴────────▄▄╯

      # 6
      - id: maze
        object: The maze on the wall
        spot: [53.88, 18.53, 6.94, 35]
        concept: Sequential decision making and reward
        gist: Learn what to do now from a payoff that only comes later
        image: >-
          A clockwork mouse runs the paper maze, choosing a turn at every square. Cheese comes only
          at the very end, and its smell seeps back along each turn that earned it.
        hint: One choice after another, with the prize at the end
        accept:
          [reinforcement learning, RL, sequential decision making, sequential decisions,
           sequential decisions and rewards, decisions and rewards, Markov decision process, MDP,
           'state, action, reward, policy', 'states, actions and rewards', learning from reward,
           choosing actions over time to maximise reward, reinforcement learning basics]
        facts:
          - id: rule-for-acting
            ask: What is the name for a learner's rule for choosing an action in each state?
            answer: Its policy
            accept: [policy]
          - id: discounted-prize
            ask: >-
              A prize of 100 is two steps of waiting away, with a discount of 0.8 for each. What is
              its value now?
            answer: 64
            accept: [sixty-four]
          - id: wrong-reward
            ask: >-
              A tutoring app earns a point whenever a pupil answers correctly, and learns to set
              only trivial questions. What was its designer's mistake?
            answer: Rewarding something that was not the real goal
          - id: what-q-values
            ask: A warehouse robot learns its routes by Q-learning. What does it keep a value for?
            answer: Each action in each state
            accept: [state-action pairs, each state and action]
        lesson: docs/lessons/06-maze.md
        lab: q-learning
        picture: |2
           ╻   ┏━━━━━━━┳━━━━━━━━━━━┓
           ┃ ● ┃       ┃           ┃
           ┃   ╹   ╻   ╹   ┏━━━╸   ┃
           ┃       ┃       ┃       ┃
           ┣━━━╸   ┣━━━╸   ┃   ╺━━━┫
           ┃       ┃       ┃     ★ ┃
           ┗━━━━━━━┻━━━━━━━┻━━━╸   ╹

      # 7
      - id: mirror
        object: The mirror
        spot: [61.59, 33.82, 5.41, 38.82]
        concept: Representation
        gist: The form that information takes decides what is easy to do with it
        image: >-
          You hold up an apple and the mirror shows its own private version: round, red, edible,
          three chalk marks. It reaches for the marks, since they are all it will ever know of the
          apple.
        hint: The inner stand-in for the thing outside
        accept:
          [internal representation, learned representations, representation learning,
           inner representation, knowledge representation, feature representation,
           latent representation, how a model represents the world,
           how a system encodes the world internally]
        facts:
          - id: learnt-features
            ask: What did deep learning change about where a system's features come from?
            answer: They are learnt in training, instead of designed by people
          - id: lost-for-good
            ask: >-
              A music model's first stage records only each note's pitch. Why can no later layer
              tell a flute from a violin?
            answer: Later layers see only the representation, and what it leaves out is gone
          - id: first-layers
            ask: What do the earliest layers of an image network tend to respond to?
            answer: Edges
            accept: [edge, lines, simple edges]
        lesson: docs/lessons/07-mirror.md
        picture: |2
                   .─══◆══─.
                 ╭╯  ╱╱     ╰╮
                ╓┤  ╱╱   ╱   ├╖
                ║│      ╱ ╱  │║
                ║╰╮      ╱  ╭╯║
                ║  '─═════─'  ║
               ═╩═════════════╩═

      # 8
      - id: solder-spool
        object: The spool of solder
        spot: [67.71, 37.06, 9.76, 35.59]
        concept: Tokens
        gist: The unit in which a language model reads, writes and is billed
        image: >-
          You pull "unsolderable" off the spool and it snaps with no regard for sense: un, so, lder,
          able. A common word drops as one fat bead, and a rare one as crumbs. Each lands hot,
          stamped with a number.
        hint: The pieces that text is chopped into
        accept:
          [tokenisation, tokeniser, tokenising text, text tokens, subword tokens, subword units,
           word pieces, splitting text into tokens, breaking text into pieces,
           the chunks of text a model reads]
        facts:
          - id: characters-per-token
            ask: Roughly how many tokens is an English email of 2,000 characters?
            answer: About 500
            accept: [500, 500 tokens, five hundred]
          - id: spelling-backwards
            ask: Why can a fluent language model struggle to spell "giraffe" backwards?
            answer: It receives numbered chunks of text, not separate letters
          - id: other-languages
            ask: >-
              Why can a byte-pair tokeniser spend several times more tokens on a message in Tamil
              than on its English translation?
            answer: Tamil was rarer in its training text, so is cut into smaller pieces
          - id: next-merge
            ask: Which two pieces does byte-pair encoding merge at each step?
            answer: The commonest adjacent pair
            accept: [the most frequent pair, the most common pair, the commonest pair]
        lesson: docs/lessons/08-solder-spool.md
        lab: byte-pairs
        picture: |2
          ▄▄           ▄▄
          ██╭╮╭╮╭╮╭╮╭╮╭██
          ██│││││││││││██
          ██│││││││││││██
          ██╰╯╰╯╰╯╰╯│╰╯██  ╭───╮
          ▀▀        │  ▀▀  │   ╰─╴• •
                    ╰──────╯

      # 9
      - id: compass
        object: The compass
        spot: [78.12, 17.06, 6.12, 35.88]
        concept: Embeddings (intuition)
        gist: Each token becomes a learnt list of numbers that can be compared
        image: >-
          The brass needle takes a bearing on "cat". "Kitten" swings it well round, and "invoice"
          further still. Sworn enemies "hot" and "cold" lie closest, for they keep the same company.
        hint: A word's meaning becomes a bearing
        accept:
          [embeddings, word embeddings, vector embeddings, embedding vectors, word vectors,
           introduction to embeddings, the idea of embeddings, embedding basics,
           the intuition behind embeddings, meaning as direction, words as vectors]
        facts:
          - id: what-draws-words-together
            ask: What must two words have in common for training to give them nearby embeddings?
            answer: They are used in the same kinds of sentence
          - id: two-senses
            ask: >-
              An embedding table has one row for "bat". How does a model come to tell the animal
              from the cricket kind?
            answer: Later layers adjust it according to the surrounding words
          - id: two-models
            ask: >-
              You embed old notes with one model and new notes with another. Why is comparing the
              results meaningless?
            answer: Each model learns its own directions, unrelated to the other's
          - id: shared-offset
            ask: Why are unrelated words in a model's embedding table often well under 90° apart?
            answer: All the rows share an offset
            accept: [a shared offset, a common offset]
        lesson: docs/lessons/09-compass.md
        picture: |2
                      ╭─╮
                   .──┴─┴──.
                 ╱     N     ╲
                │     ╱█╲     │
                │ W   ╲ ╱   E │
                 ╲     S     ╱
                   '───────'

      # 10
      - id: dust-cover
        object: The dust cover
        spot: [84.82, 40.88, 7.53, 37.65]
        concept: What current AI can and can't do
        gist: Ability is patchy, so test each task and date every claim
        image: >-
          Two engine shapes bulge under the canvas cover. You slap one and it roars to life, every
          time. You slap its twin and the cloth sags to the floor over nothing at all.
        hint: Today's real abilities, and the ones that only look real
        accept:
          [AI capabilities and limitations, capabilities and limits of current AI,
           limits of current AI, limitations of AI, what AI can and cannot do,
           what today's AI can and can't do, strengths and weaknesses of AI,
           current AI capabilities, abilities and limits of today's models,
           what LLMs can and can't do]
        facts:
          - id: uneven-boundary
            ask: >-
              What is the name for the uneven boundary between tasks that AI does well and
              similar-looking ones that it fails?
            answer: The jagged frontier
            accept: [jagged frontier]
          - id: where-strong
            ask: >-
              Models tend to be strong at tasks with plentiful examples. Which other property of a
              task helps?
            answer: Its answers can be checked
            accept:
              [checkable answers, answers that can be checked, verifiable answers, checkable,
               verifiable]
          - id: polish-is-no-proof
            ask: >-
              Why is a polished, confident legal opinion from a model poor evidence that it has the
              law right?
            answer: Models sound just as fluent when they are wrong
        lesson: docs/lessons/10-dust-cover.md
        picture: |2
               . · ∙ . · .
              ╭───────────╮ . · .
             ╱  ╱   │   ╲  ╰─────╮
            ╱  ╱    │    ╲    ╲   ╲
           ╱  ╱     │     ╲    ╲   ╲
          ╰~~╮____╭~~~╮____╭~~~~╮___╯
              (●)            (●)

  - id: whiteboard-wall
    name: The whiteboard wall
    colour: "#b8c4d0"
    scene: docs/scenes/whiteboard-wall.svg
    phase: 2
    subject: Mathematical and computational intuition
    layout: row
    about: >-
      Glossy white from floor to ceiling, ghosted with old ink. You stay on your feet, and the
      marker fumes sting.
    onward: >-
      Cap the marker and put your shoulder to the heavy door; the roar of the server bay spills out.
    questions: docs/questions/whiteboard-wall.yaml
    calibration: C2
    closing:
      name: S2
      synthesis: >-
        Stand back and the eleven sketches join into one machine. From the arrow to the clear
        sheets, representation becomes geometry: a thing is a point, likeness is nearness, and a
        matrix moves or flattens the whole space. The dice, the funnel and the fog turn a guess into
        odds and put a price on being surprised. The slope makes that price fall, step by step,
        which is optimisation. The belt notices that nearly all of these sums can be done side by
        side, and the lever brings in constraints: every further gain has a steeper bill.
      bridge: >-
        Ink costs nothing, but a trillion multiplications must happen somewhere. Behind the heavy
        door are the chips that do them, and the wires that struggle to keep those chips fed.
    stations:
      # 11
      - id: arrow
        object: The arrow on the board
        spot: [5.41, 31.76, 7.06, 36.47]
        concept: Vectors
        gist: "One thing seen two ways: a list to store, a movement to picture"
        image: >-
          The marker arrow peels off the board, squeaking "three across, four up", and shoves you
          exactly five paces that way. Double its numbers and it shoves twice as far.
        hint: A length and a direction, as a list of numbers
        accept:
          [direction and magnitude, length and direction, size and direction, vector basics,
           introduction to vectors, what a vector is, vector maths, vectors as lists of numbers]
        facts:
          - id: pythagoras
            ask: How long is the vector (5, 12)?
            answer: 13
            accept: [thirteen]
          - id: normalising
            ask: What does normalising a vector throw away?
            answer: Its length
            accept: [length, magnitude, its magnitude, size, its size]
          - id: not-a-vector
            ask: Why does a list of bus route numbers not deserve to be called a vector?
            answer: Adding or scaling such numbers means nothing
        lesson: docs/lessons/11-arrow.md
        picture: |2
           ┌────────────────────────┐
           │               ▄        │
           │               ██▄      │
           │   █████████████████    │
           │               ██▀      │
           │               ▀        │
           └───══▬▬═────────────────┘

      # 12
      - id: pinned-map
        object: The pinned map
        spot: [13.12, 14.71, 9.06, 36.47]
        concept: Distance, similarity, and semantic geometry
        gist: Finding something alike becomes finding something nearby
        image: >-
          Red threads twang between the pins and haul "doctor" up against "nurse", while the thread
          to "volcano" hangs slack. With a tape and a protractor you measure how alike two meanings
          are.
        hint: Near means alike; meaning has a shape
        accept:
          [semantic geometry, distance and similarity, semantic similarity, semantic distance,
           the geometry of meaning, meaning as geometry, similarity as distance, vector similarity,
           cosine similarity and distance, similarity measures, distance metrics,
           similar meanings lie close together]
        facts:
          - id: dot-product
            ask: What is the dot product of (2, 5) and (4, -1)?
            answer: 3
            accept: [three]
          - id: right-angle
            ask: What is the cosine similarity of two vectors at right angles?
            answer: 0
            accept: [zero]
          - id: make-measures-agree
            ask: >-
              What can you do to your vectors so that distance, dot product and cosine all rank
              neighbours alike?
            answer: Normalise them
            accept:
              [normalise, normalize, normalize them, scale to length 1, make them unit vectors,
               unit length]
        lesson: docs/lessons/12-pinned-map.md
        lab: embeddings
        picture: |2
           ●────────────────────────●
           │~╭───╮_ ~~~~ ╭──────╮ ~ │
           │╭╯ ●───────────●    ╰─╮ │
           │╰╮  ╲ ╭╯~~~~╰╮  ╲  ╭──╯ │
           │~╰─╮ ●│ ~~~  ╰─╮ ●╭╯ ╭╮ │
           │~~ ╰──╯ ~~~~~~ ╰──╯~ ╰╯ │
           ●────────────────────────●

      # 13
      - id: layered-grids
        object: The layered grids
        spot: [22.76, 31.76, 8, 36.47]
        concept: Dimensions, feature spaces, and representation capacity
        gist: More axes hold more distinctions, at a price
        image: >-
          Two dots sit jammed together until you slap on an overlay for colour and they spring
          apart. Add one for size, one for age: the wall bulges out at you, with room to tell
          everything from everything.
        hint: Each added axis makes room for more distinctions
        accept:
          [dimensions, dimensionality, feature spaces, dimensions and feature spaces,
           high-dimensional spaces, representation capacity, representational capacity,
           dimensions and capacity, feature dimensions, more dimensions allow more distinctions]
        facts:
          - id: more-features-than-axes
            ask: What is it called when a network stores more features than it has dimensions?
            answer: Superposition
          - id: random-directions
            ask: Roughly what angle do two random directions make in a space of 2,000 dimensions?
            answer: About 90 degrees
            accept: [90, 90 degrees, 90°, a right angle, perpendicular, nearly perpendicular]
          - id: too-much-room
            ask: >-
              You have 200 patients and 20,000 measurements of each. Why is a rule that perfectly
              separates sick from well unconvincing?
            answer: With so much empty room, examples can be separated by accident
        lesson: docs/lessons/13-layered-grids.md
        picture: |2
                      ┌─┬─┬─┬─┬─┬─┐
                 ┌─┬─┬┴┬┴┬┴┬┴┐┼─┼─┤
            ┏━┳━┳┷┳┷┳┷┳┷┓┼─┼─┤┼─┼─┤
            ┣━╋━╋━╋━╋━╋━┫┼─┼─┤┼─┼─┤
            ┣━╋━╋━╋━╋━╋━┫┼─┼─┤┴─┴─┘
            ┣━╋━╋━╋━╋━╋━┫┴─┴─┘
            ┗━┻━┻━┻━┻━┻━┛

      # 14
      - id: grid
        object: The grid
        spot: [31.35, 22.06, 8.35, 36.47]
        concept: Matrices and linear transforms
        gist: A matrix moves every vector by one rule, and is most of a layer
        image: >-
          You type four numbers into a bracket and the rubber grid lurches, stretching, turning and
          shearing the owl drawn on it. Every line stays straight, and the nail at the origin holds.
        hint: A table of numbers that stretches and turns everything
        accept:
          [matrices, matrix, linear transformations, linear transforms, linear maps,
           matrix transformations, matrices and linear maps, matrices as transformations,
           matrices transform space]
        facts:
          - id: count-weights
            ask: How many weights are in a matrix that maps 2,000 numbers to 500?
            answer: A million
            accept: [1 million, one million, million, "1,000,000", 1000000]
          - id: read-by-columns
            ask: A matrix sends (1, 0) to (3, 1), and (0, 1) to (0, 2). Where does it send (2, 1)?
            answer: (6, 4)
            accept: ["6, 4", 6 4]
          - id: read-by-rows
            ask: >-
              Think of each row of a layer's matrix as a pattern. What does each output number then
              report?
            answer: "How strongly the input matches that row: their dot product"
        lesson: docs/lessons/14-grid.md
        lab: linear-map
        picture: |2
                _____________________
               ╱___╱___╱___╱___╱___╱
              ╱___╱___╱___╱___╱___╱
             ╱___╱___●___╱___╱___╱
            ╱___╱___╱___╱___╱___╱
           ╱___╱___╱___╱___╱___╱

      # 15
      - id: transparent-sheets
        object: The stack of transparent sheets
        spot: [41.29, 13.24, 8.24, 36.47]
        concept: Projections, subspaces, and information selection
        gist: Choosing what to ignore makes irrelevant differences vanish
        image: >-
          You shine a torch through a wire teapot and a thick wad of clear sheets. One sheet drinks
          the colour, another the depth, and only a flat shadow lands on the wall: spout and handle,
          all you needed.
        hint: Casting a shadow that keeps only what matters
        accept:
          [projections, subspaces, projections and subspaces, information selection,
           projecting onto a subspace, linear projection, projection to fewer dimensions,
           selecting information by projection, projection keeps what matters]
        facts:
          - id: no-way-back
            ask: Why can a projection not be undone?
            answer: Different inputs land on the same point
          - id: biggest-is-not-best
            ask: >-
              Why might principal component analysis of engine recordings lose the faint rattle that
              signals a fault?
            answer: It keeps the directions that vary most, which need not be the useful ones
        lesson: docs/lessons/15-transparent-sheets.md
        links:
          - to: layered-grids
            why: >-
              Each grid added an axis, so that more things could be told apart. Each sheet removes
              one, so that only the differences you need are left.
        picture: |2
                      ╱│  ╱│  ╱│  ╱│
                     ╱ │ ╱ │ ╱ │ ╱ │
             ▄▄▄█ ╱ │  ││  ││  ││  │
           █████▌ ──│╌╌││╌╌││╌╌││╌╌│─
             ▀▀▀█ ╲ │  ││  ││  ││  │
                    │ ╱ │ ╱ │ ╱ │ ╱
                    │╱  │╱  │╱  │╱

      # 16
      - id: dice-rack
        object: The dice rack
        spot: [46.29, 56.76, 9.18, 36.47]
        concept: Probability, uncertainty, and belief
        gist: A fixed budget of confidence, shared out again as evidence comes
        image: >-
          Will it rain? Ten dice rattle in the rack and seven come up wet. Thunder mutters outside,
          two more tip over, and you raise your bet without ever being sure.
        hint: Putting a number on how sure you are
        accept:
          [probability, probability theory, probability and uncertainty, probability and belief,
           uncertainty and belief, degrees of belief, probability as belief, Bayesian probability,
           quantifying uncertainty with probability, probabilistic reasoning]
        facts:
          - id: rare-disease
            ask: Why can most positive results from an accurate test for a very rare disease be false?
            answer: Healthy people are so many that their false alarms outnumber the true cases
          - id: honest-odds
            ask: >-
              A tipster's 20% horses win a fifth of the time, and their 50% horses half. What is
              such a forecaster called?
            answer: Calibrated
            accept: [well calibrated, calibration]
          - id: given-what
            ask: A language model's probability for the next token is conditional on what?
            answer: The text so far
            accept:
              [previous tokens, earlier tokens, the tokens so far, the preceding text, the context]
        lesson: docs/lessons/16-dice-rack.md
        picture: |2
          ╥                         ╥
          ║╭─────╮ ╭─────╮ ╭─────╮  ║
          ║│●    │ │●   ●│ │●   ●│  ║
          ║│  ●  │ │  ●  │ │     │  ║
          ║│    ●│ │●   ●│ │●   ●│  ║
          ║╰─────╯ ╰─────╯ ╰─────╯  ║
          ╠═════════════════════════╣

      # 17
      - id: funnel
        object: The funnel and bins
        spot: [54.35, 15.29, 7.18, 36.47]
        concept: Distributions, sampling, and possible futures
        gist: A model offers odds on every token, and chance picks the one written
        image: >-
          Coloured balls clatter down the funnel and heap into a hill across the bins. Eyes shut,
          you draw one, and that is tomorrow. Turn the valve to hot and the hill slumps wide.
        hint: The shape of the whole heap, and one draw from it
        accept:
          [distributions, probability distributions, sampling, distributions and sampling,
           sampling from a distribution, drawing from a distribution, sampling possible futures,
           distributions of possible outcomes, sampling and temperature]
        facts:
          - id: scores-to-chances
            ask: Which function turns a model's raw scores into probabilities?
            answer: Softmax
          - id: zero-temperature
            ask: As the temperature nears zero, which token does a model pick?
            answer: Always the likeliest
            accept:
              [the likeliest, the most likely, the most probable, the favourite, the top token,
               greedy]
          - id: top-p
            ask: >-
              Four tokens have chances of 60%, 25%, 10% and 5%. How many stay in play under top-p
              sampling at 80%?
            answer: Two
            accept: [2, the top two, two tokens]
        lesson: docs/lessons/17-funnel.md
        lab: sampling
        picture: |2
                 ╲▔▔▔▔▔▔▔▔▔▔▔╱
                  ╲ ○ ● ○ ● ╱
                   ╲▁▁ ○ ▁▁╱
                      │●│
             ╷   ╷   ╷ ○ ╷   ╷   ╷
             │ ○ │●○●│○●○│●○ │ ● │
             ┗━━━┻━━━┻━━━┻━━━┻━━━┛

      # 18
      - id: fog-machine
        object: The fog machine
        spot: [60.88, 58.24, 9.76, 36.47]
        concept: Entropy, uncertainty, and surprise
        gist: One number for how hard the next outcome is to guess
        image: >-
          The machine belches until twenty paths look equally likely, and whichever proves right
          makes you gasp. Each yes-or-no answer sucks away half the paths; with one left, the air is
          clear and you yawn.
        hint: How much is still unknown, counted in bits
        accept:
          [entropy, entropy and surprise, entropy and uncertainty, uncertainty and surprise,
           Shannon entropy, information entropy, surprisal, expected surprise,
           entropy and information, how much uncertainty remains]
        facts:
          - id: raffle
            ask: What is the entropy of a fair draw among 64 raffle tickets?
            answer: 6 bits
            accept: [6, six, six bits]
          - id: perplexity
            ask: A language model's loss is 4 bits a token. What is its perplexity?
            answer: 16
            accept: [sixteen]
          - id: training-loss
            ask: >-
              A model is scored by its average surprise at what really happens. What is this kind of
              loss called?
            answer: Cross-entropy
            accept: [cross entropy, cross-entropy loss, log loss, negative log-likelihood]
        lesson: docs/lessons/18-fog-machine.md
        picture: |2
                            ░░░░░
            ╭────╮       ░░░▒▒▒▒░░░░
          ┌─┴────┴─┐   ░░▒▒▒▒░░▒▒▒▒░░
          │ ○ ≡≡≡≡ ╞═╡▒▒▒▒▒░░▒▒▒░░░░░░
          │ • ≡≡≡≡ │   ░░▒▒▒▒▒░░▒▒░░░
          └─▄────▄─┘     ░░░░▒▒░░░░
                             ░░░

      # 19
      - id: slope-and-valley
        object: The slope and valley
        spot: [68.94, 15, 9.76, 36.47]
        concept: Gradients and optimisation landscapes
        gist: Learning is many small nudges to the weights, each to lower the loss
        image: >-
          Blindfolded on the painted hillside, you feel for the steepest tilt with one boot and step
          down it. A glowing ball follows, step after step, until the ground goes level in the
          valley.
        hint: Feel the tilt, step downhill, repeat
        accept:
          [gradients, gradient descent, gradients and optimisation, optimisation landscapes,
           loss landscapes, loss surface, gradients and loss landscapes,
           gradient-based optimisation, stochastic gradient descent, SGD, steepest descent,
           following the gradient downhill]
        facts:
          - id: one-step
            ask: >-
              A weight is 5, its gradient is 4, and the learning rate is 0.1. What is the weight
              after one step of descent?
            answer: 4.6
          - id: few-traps
            ask: >-
              Why is a network with billions of weights seldom trapped in a small hollow of its
              loss?
            answer: A trap must curve up in every direction, and some direction usually leads down
          - id: not-the-bottom
            ask: Why might you not want the weights with the very lowest training loss?
            answer: They may merely memorise the training data
          - id: momentum
            ask: >-
              A weight keeps moving across a level stretch of the loss, carried by its earlier
              gradients. What is this addition to gradient descent called?
            answer: Momentum
        lesson: docs/lessons/19-slope-and-valley.md
        lab: gradient-descent
        picture: |2
          ▁▁
          ░░╲ ●                    ╱╲
          ░░░╲ ↘              ╱╲  ╱░░
          ░░░░╲▁▁            ╱░░╲╱░░░
          ░░░░░░░╲         ▁╱░░░░░░░░
          ░░░░░░░░╲▁     ▁╱░░░░░░░░░░
          ░░░░░░░░░░╲▁▁▁╱░░░░░░░░░░░░

      # 20
      - id: conveyor-belt
        object: The conveyor belt
        spot: [74.24, 58.82, 9.88, 36.47]
        concept: Parallelism
        gist: More workers help only as far as the work can be shared
        image: >-
          One sweating clerk stamps the boxes on the belt, one by one by one. Then the wall drops
          away on ten thousand clerks, a box apiece, and the day's work ends in a single thud.
        hint: Everyone at once instead of one at a time
        accept:
          [parallel processing, parallel computing, parallel computation, parallelisation,
           parallel execution, serial versus parallel, sequential vs parallel, working in parallel,
           doing many things at once]
        facts:
          - id: more-washers
            ask: >-
              A laundrette goes from one washer to ten, and each wash still takes 40 minutes. Which
              measure of speed has improved?
            answer: Throughput
          - id: serial-share
            ask: >-
              As you add workers without limit, a job's speed-up levels off at 25 times. What share
              of the original job must run in order?
            answer: 4%
            accept: [4, 4 percent, 4 per cent, 1/25, 0.04]
          - id: why-matrices-share
            ask: Why does multiplying two large matrices divide so well among many workers?
            answer: Each entry of the result can be worked out independently of the others
        lesson: docs/lessons/20-conveyor-belt.md
        picture: |2
            ┌─┬─┐  ┌─┬─┐  ┌─┬─┐
            │   │  │   │  │   │  →
            └───┘  └───┘  └───┘
          ╭─────────────────────────╮
          │(○)  (○)  (○)  (○)  (○)  │
          ╰───╥─────────────────╥───╯
              ╨                 ╨

      # 21
      - id: lever
        object: The lever and machine
        spot: [84.71, 54.41, 8, 36.47]
        concept: Compute scaling intuition
        gist: More arithmetic buys gains that are predictable and ever dearer
        image: >-
          One finger on the lever, and the machine turns out a rough portrait. A better one takes
          your whole weight; a slightly better one takes ten of you; the next eyelash takes a
          hundred.
        hint: Ten times the effort for one more small improvement
        accept:
          [compute scaling, scaling compute, scaling up compute, scaling intuition,
           intuition for scaling compute, diminishing returns on compute,
           diminishing returns from scaling, more compute gives smaller gains,
           each gain costs more compute]
        facts:
          - id: cost-of-training
            ask: >-
              About how many operations does training a language model take for each weight, for
              each token read?
            answer: About 6
            accept: [6, six]
          - id: tenfold-gain
            ask: >-
              By the power law found in 2020, roughly what share of a language model's loss does ten
              times the compute remove?
            answer: About 11%
            accept: [11%, 11, 10%, 10, a tenth, 11 percent, 10 percent]
          - id: spend-it-well
            ask: >-
              A language model with a third of its rival's weights beats it, using the same method
              and compute. What did it get more of?
            answer: Training data
            accept: [data, tokens, text, more data, more tokens, more training data, training tokens]
        lesson: docs/lessons/21-lever.md
        picture: |2
          (●)               ┌┐
            ╲╲      ┌───────┴┴──┐
             ╲╲     │ ╭───╮ • • │
              ╲╲    │ │ ↗ │ ≡≡≡ ├──╮
               ╲╲   │ ╰───╯ ≡≡≡ ├─╮│
              ╭─○╮══╡           │ └┘
          ▄▄▄▄█▄▄█▄▄█▄▄▄▄▄▄▄▄▄▄▄█▄▄▄▄

  - id: server-bay
    name: The server bay
    colour: "#3f8fe0"
    scene: docs/scenes/server-bay.svg
    phase: 3
    subject: Hardware and systems
    layout: clockwise
    about: >-
      A roar you feel in your teeth. Icy air rises through the floor of the aisle, and green lights
      blink on both sides.
    onward: >-
      Ears ringing, return to the main workshop and make for the broad drafting table.
    questions: docs/questions/server-bay.yaml
    calibration: C3
    closing:
      name: S3
      synthesis: >-
        All round the aisle, arithmetic is cheap and moving numbers is dear. The ladder sets the
        price of each fetch, and the poster tells you whether fetching or arithmetic is holding you
        back: these are the constraints. The hardware is a series of replies. The CPU hides the
        wait, the GPU fills it with other threads, and tensor cores, pods and phone chips reuse each
        number while they have it. The scale changes the representation so that fewer bits travel.
        When one chip's memory overflows, the ribbon and the cluster meet the same problem again,
        over longer wires.
      bridge: >-
        You now know what these machines do cheaply. At the drafting table, watch neural networks
        being redrawn, decade after decade, until their shape suits the silicon.
    stations:
      # 22
      - id: old-cpu
        object: The old CPU on the shelf
        spot: [11.11, 8.41, 8, 25]
        concept: The general-purpose CPU
        gist: Built to hurry one unpredictable stream of instructions
        image: >-
          The old chip climbs off its shelf in a butler's coat. It does your taxes, boils an egg and
          tunes a violin, blindingly fast and strictly in turn, already guessing your next order.
        hint: A jack of all trades, one job at a time
        accept:
          [CPU, central processing unit, general-purpose processor, general-purpose computing,
           general-purpose chip, how a CPU works, CPU architecture, the CPU as a generalist,
           fast serial processor]
        facts:
          - id: wrong-guess
            ask: What does a CPU core lose when it guesses a branch wrongly?
            answer: All the work begun in its pipeline since the guess
          - id: ready-first
            ask: >-
              One instruction is waiting for memory, so a core runs later ones whose inputs are
              ready. What is this trick called?
            answer: Out-of-order execution
            accept: [out of order, out-of-order]
        lesson: docs/lessons/22-old-cpu.md
        picture: |2
                 ╭┴┴┴┴┴┴┴┴┴┴┴╮
                ─┤•┌───────┐ ├─
                ─┤ │▒▒▒▒▒▒▒│ ├─
                ─┤ └───────┘ ├─
                 ╰┬┬┬┬┬┬┬┬┬┬┬╯
           ═══╦═════════════════╦═══
              ║╱               ╲║

      # 23
      - id: gpu-board
        object: The GPU board on the rack
        spot: [23.33, 14.77, 12.59, 25]
        concept: Why GPUs exist
        gist: Thousands of simple units beat a few clever ones at parallel work
        image: >-
          Fans howling, the board pulls out of its slot like a freight train. A motorbike would
          deliver one pixel sooner, but this was built to deliver eight million together.
        hint: The reason to prefer throughput to a quick reply
        accept:
          [why we have GPUs, why we need GPUs, why use GPUs, why GPUs were invented,
           the purpose of GPUs, the reason for GPUs, what GPUs are for, the motivation for GPUs,
           why graphics cards exist, why graphics processing units exist, throughput over latency,
           GPUs trade latency for throughput]
        facts:
          - id: hiding-waits
            ask: What does a GPU do while one group of its threads waits for memory?
            answer: It runs another group that is ready
          - id: same-shape
            ask: Why did a chip designed for graphics turn out to suit neural networks?
            answer: Both repeat one small sum over a huge array, with few dependencies
          - id: what-was-dropped
            ask: >-
              Which two of a CPU's tricks did GPU designers drop, to make room for more arithmetic
              units?
            answer: Guessing branches and reordering instructions
            accept:
              [branch prediction and out-of-order execution,
               out-of-order execution and branch prediction]
        lesson: docs/lessons/23-gpu-board.md
        picture: |2
          ╗┌────────────────────────┐
          ║│  .─────.     .─────.   │
          ╟┤ ╱ ╲ │ ╱ ╲   ╱ ╲ │ ╱ ╲  │
          ╟┤│ ── ● ── │ │ ── ● ── │ │
          ║│ ╲ ╱ │ ╲ ╱   ╲ ╱ │ ╲ ╱  │
          ║└──'─────'─────'─────'───┘
          ╜   ▀▀▀ ▀▀▀▀▀▀▀▀▀▀▀▀

      # 24
      - id: warp-diagram
        object: The warp/lane diagram pinned to the rack
        spot: [39.33, 12.95, 10.22, 25]
        concept: The GPU execution model
        gist: Threads share one instruction, so they are fastest when they agree
        image: >-
          Thirty-two swimmers on the diagram stroke to one whistle, each in a separate lane. You
          shout "if", and half must tread water until the others finish their branch.
        hint: How threads run in lockstep on a graphics chip
        accept:
          [SIMT, single instruction multiple threads, GPU execution, how GPUs execute code,
           how a GPU runs threads, GPU threading model, GPU programming model, CUDA execution model,
           SIMT execution model, threads in lockstep, warps executing in lockstep]
        facts:
          - id: warp-size
            ask: How many threads make up a warp on an NVIDIA GPU?
            answer: 32
            accept: [thirty-two, 32 threads]
          - id: both-sides
            ask: >-
              Some threads in a warp take one side of an "if" and the rest take the other. What is
              this slowdown called?
            answer: Divergence
            accept: [warp divergence, branch divergence, thread divergence]
          - id: scattered-reads
            ask: >-
              Why is a warp far slower at reading random entries of a huge array than consecutive
              ones?
            answer: Scattered reads cannot be merged, so each lane may need its own fetch
        lesson: docs/lessons/24-warp-diagram.md
        picture: |2
           ┌───────────●────────────┐
           │ ~~~~~~~~~~~~~~~○──→    │
           │╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌│
           │ ~~~~~~~~~~~~~~~○──→    │
           │╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌│
           │ ~~~~~~~~~~~~~~~○──→    │
           └────────────────────────┘

      # 25
      - id: vram-stick
        object: The VRAM stick on the bench
        spot: [53.26, 13.86, 12.59, 25]
        concept: VRAM
        gist: Size decides whether a model runs, and bandwidth how fast it writes
        image: >-
          The stick is a water tank with a drinking straw. You cram in billions of weights until it
          spills over your shoes, while the thirsty chip beside it sucks and sucks and waits.
        hint: 'The card''s own store: how much fits, how fast it flows'
        accept:
          [video RAM, video memory, video random access memory, GPU memory, GPU RAM,
           graphics memory, graphics card memory, GPU memory capacity and bandwidth,
           VRAM capacity and bandwidth, VRAM and the memory wall, high-bandwidth memory, HBM]
        facts:
          - id: what-fits
            ask: At two bytes each, how many weights would completely fill a card with 32 GB?
            answer: 16 billion
            accept: [16B, 16 billion weights, "16,000,000,000"]
          - id: bigger-is-slower
            ask: >-
              For one user on one card, why does a model with twice the weights write about half as
              fast?
            answer: Every token means reading all the weights from memory
          - id: many-users
            ask: Why can a GPU write replies to a dozen users almost as quickly as to one?
            answer: Each weight is fetched once and used for all of them
          - id: widening-gap
            ask: >-
              What is the name for the widening gap between how fast chips compute and how fast
              numbers can reach them?
            answer: The memory wall
            accept: [memory wall]
        lesson: docs/lessons/25-vram-stick.md
        picture: |2
          ┌──────────────────────────┐
          │ ▄▄▄ ▄▄▄ ▄▄▄  ▄▄▄ ▄▄▄ ▄▄▄ │
          ╰╮███ ███ ███  ███ ███ ███╭╯
          ╭╯▀▀▀ ▀▀▀ ▀▀▀  ▀▀▀ ▀▀▀ ▀▀▀╰╮
          │╻╻╻╻╻╻╻╻╻╻╭╮╻╻╻╻╻╻╻╻╻╻╻╻╻╻│
          └┸┸┸┸┸┸┸┸┸┸┘└┸┸┸┸┸┸┸┸┸┸┸┸┸┸┘

      # 26
      - id: tensor-core-schematic
        object: The tensor core schematic
        spot: [68.74, 12.05, 12.15, 25]
        concept: Tensor cores and matmul engines
        gist: The operation that dominates networks gets circuits of its own
        image: >-
          The blueprint snaps shut like a waffle iron on two tiles of numbers. One hiss, and out
          drops their product, multiplied and summed. Ask for anything else and it makes the same
          waffle.
        hint: 'Silicon cut for one job: multiply and accumulate'
        accept:
          [tensor cores, matmul engines, matmul units, matmul hardware,
           matrix multiplication engines, matrix multiplication hardware, matrix multiply units,
           matrix engines, matrix multiply-accumulate units, tensor cores and matrix multiplication,
           dedicated silicon for multiplying matrices]
        facts:
          - id: tile-reuse
            ask: >-
              The tiles in a matmul grow from 8 by 8 to 32 by 32. By what factor does the reuse of
              each fetched number grow?
            answer: 4 times
            accept: [4, 4x, four, fourfold, four times]
          - id: wide-total
            ask: Why does a tensor core keep its running total in more bits than its inputs?
            answer: So that rounding errors do not pile up
          - id: how-much-faster
            ask: >-
              At peak on an H100 (2022), about how many times faster are the 16-bit tensor cores
              than the ordinary 32-bit lanes?
            answer: About 15 times
            accept: [15, 15x, 15 times, fifteen]
        lesson: docs/lessons/26-tensor-core-schematic.md
        picture: |2
          ╭─┬──────────────────────┬─╮
          │ │ ┌┬┬┐                 │ │
          │ │ └┴┴┴──┐       ╔╦╦╦╗  │ │
          │ │      (×)─(+)──╠╬╬╬╣  │ │
          │ │ ┌┬┬┬──┘   ↑   ╚╩╦╩╝  │ │
          │ │ └┴┴┘      └─────┘    │ │
          ╰○┴──────────────────────┴○╯

      # 27
      - id: ladder
        object: The memory hierarchy ladder
        spot: [83.78, 21.02, 10.22, 30.68]
        concept: Memory hierarchies
        gist: Moving data can cost more than the sums, so keep it close
        image: >-
          On the top rung a thimble of data is already in your hand. Below hang a cup, a bucket and
          a bath, each a tenfold longer wait, and by the lake at the foot you have grown a beard.
        hint: Small and quick on top, vast and slow below
        accept:
          [cache hierarchy, storage hierarchy, levels of memory, memory tiers, tiered memory,
           layers of memory, memory pyramid, 'registers, cache, RAM, disk',
           memory levels from fast and small to slow and large]
        facts:
          - id: seven-rungs
            ask: From fastest to slowest, what are the seven rungs of a GPU server's memory hierarchy?
            answer: >-
              Registers, L1 cache (shared memory), L2 cache, VRAM, host RAM, local SSD, network
              storage
          - id: rung-ratio
            ask: >-
              As a rule of thumb, how much slower is each rung of the memory hierarchy than the one
              above?
            answer: About 10 times
            accept: [10, 10x, 10 times, ten, ten times, tenfold, an order of magnitude]
          - id: why-it-works
            ask: Which habit of programs lets a small, quick store serve most of their reads?
            answer: "Locality: reusing recent data and its neighbours"
            accept: [locality, locality of reference]
          - id: why-not-all-fast
            ask: Why not build all of a machine's memory from the fastest kind?
            answer: Fast cells are bulky and dear, and a big store is necessarily distant
        lesson: docs/lessons/27-ladder.md
        picture: |2
                    ╥      ╥
                    ╟──────╢
                    ╟──────╢
                    ╟──────╢
                    ╟──────╢
                    ╟──────╢
              ~~~~~~╨~~~~~~╨~~~~~~

      # 28
      - id: roofline-poster
        object: The roofline poster
        spot: [86.37, 68.41, 11.26, 25]
        concept: The roofline model
        gist: Find out which of two limits binds before you optimise anything
        image: >-
          A balloon rises inside the poster. On the left it bumps the slanting eaves, starved of
          bytes; give it more sums per byte and it slides up and right, until it squeaks against the
          flat ceiling of pure arithmetic.
        hint: Are you limited by fetching or by arithmetic?
        accept:
          [roofline, roofline analysis, roofline performance model,
           compute-bound versus memory-bound, compute bound or memory bound,
           compute-bound vs bandwidth-bound, compute limit versus bandwidth limit,
           arithmetic intensity and the roofline]
        facts:
          - id: intensity
            ask: What does a program's arithmetic intensity measure?
            answer: Operations per byte moved
            accept: [operations per byte, ops per byte, FLOPs per byte]
          - id: find-the-ridge
            ask: >-
              A chip peaks at 600 trillion operations a second, and moves 4 trillion bytes a second.
              At what intensity is its ridge?
            answer: 150
            accept: [150 operations per byte, 150 ops per byte, 150 FLOPs per byte]
          - id: adding-arrays
            ask: >-
              A well-written kernel adds two huge arrays, at under 1% of a GPU's peak arithmetic.
              Which resource is holding it back?
            answer: Memory bandwidth
            accept: [bandwidth, VRAM bandwidth, memory-bound]
        lesson: docs/lessons/28-roofline-poster.md
        lab: roofline
        picture: |2
            ┏━━━━━━━━━━━━━━━━━━━━━━┓
            ┃ │      ▄▄▄▄▄▄▄█▄▄▄▄▄ ┃
            ┃ │    ▄▀   (_)        ┃
            ┃ │  ▄▀      )         ┃
            ┃ │▄▀                  ┃
            ┃ └──────────────────  ┃
            ┗━━━━━━━━━━━━━━━━━━━━━━┛

      # 29
      - id: tpu-pod
        object: The TPU pod model
        spot: [69.56, 63.86, 12.59, 25]
        concept: TPUs and other accelerators
        gist: A chip that does one job trades flexibility for efficiency
        image: >-
          The miniature pod has a heartbeat. At each thump, numbers pulse one cell onward through a
          square of multipliers, hand to hand. Bred for this one task, it cannot even tell you the
          time.
        hint: Custom chips with a pulse, built for one workload
        accept:
          [TPU, tensor processing units, TPUs and accelerators, AI accelerators,
           hardware accelerators, custom AI chips, specialised AI chips, custom AI silicon,
           AI ASICs, TPUs and ASICs, domain-specific accelerators, TPUs and systolic arrays]
        facts:
          - id: square-of-cells
            ask: What is the name for the square of multiply-and-add cells at the heart of a TPU?
            answer: A systolic array
            accept: [systolic array, systolic]
          - id: partial-sums
            ask: Where does a TPU's cell put its partial sum, instead of writing it to memory?
            answer: Straight into the next cell
            accept: [the next cell, its neighbour, the cell below, the neighbouring cell]
          - id: the-gamble
            ask: Why is designing a chip around today's networks a gamble?
            answer: The silicon is fixed, and must suit models invented years later
        lesson: docs/lessons/29-tpu-pod.md
        picture: |2
              ╭─────┬─────┬─────╮
            ┌─┴─┐ ┌─┴─┐ ┌─┴─┐ ┌─┴─┐
            │≡≡•╞═╡≡≡•╞═╡≡≡•╞═╡≡≡•│
            │≡≡•│ │≡≡•│ │≡≡•│ │≡≡•│
            │≡≡•╞═╡≡≡•╞═╡≡≡•╞═╡≡≡•│
          ┏━┷━━━┷━┷━━━┷━┷━━━┷━┷━━━┷━┓
          ┗━━━━━━━━━━━━━━━━━━━━━━━━━┛

      # 30
      - id: phone
        object: The NPU in the phone
        spot: [60.52, 62.05, 5.78, 25]
        concept: NPUs and edge inference
        gist: "Small models run on the device itself: private, offline and frugal"
        image: >-
          The phone teeters on the very lip of the rack, with no signal and one per cent of battery.
          A fleck of silicon inside sips a single drop, stays cold, and recognises your face.
        hint: Running a model in your pocket, on a sip of power
        accept:
          [NPU, neural processing units, edge inference, edge AI, on-device inference, on-device AI,
           inference at the edge, NPUs and edge computing, NPUs and on-device AI, mobile inference,
           running models on edge devices, running models on phones]
        facts:
          - id: what-counts
            ask: >-
              Which measure matters more than operations per second to the designer of a
              smartwatch's NPU?
            answer: Operations per joule
            accept:
              [ops per joule, operations per watt, performance per watt, TOPS per watt,
               energy efficiency, power efficiency, energy per operation]
          - id: dearest-step
            ask: >-
              An NPU is designed to avoid one routine step, which can cost hundreds of times the
              energy of a sum. Which?
            answer: A fetch from main memory
            accept:
              [memory fetch, memory access, reading main memory, fetching from memory, main memory]
          - id: unsupported-layer
            ask: What happens to a layer whose operation a phone's NPU does not support?
            answer: It falls back to the CPU or GPU, which can cancel the saving
        lesson: docs/lessons/30-phone.md
        picture: |2
                   ╭──▄▄▄──╮
                   │      ▂│
                   │  ┴┴┴  ├
                   │ ┤███├ ├
                   │  ┬┬┬  │
                   │  ───  │
                   ╰───────╯

      # 31
      - id: nvlink-ribbon
        object: The NVLink ribbon
        spot: [41.41, 63.86, 12.59, 25]
        concept: Interconnects
        gist: Chips that share a job can be held back by the links between them
        image: >-
          Two chips bellow across the aisle, idle while their messages crawl. You tie the ribbon
          between them; it swells into an eighteen-lane bridge, and they finish each other's sums.
        hint: The roads between chips
        accept:
          [GPU interconnects, chip interconnects, chip-to-chip links, chip-to-chip communication,
           GPU-to-GPU communication, inter-GPU bandwidth, inter-chip bandwidth,
           bandwidth between chips, links between GPUs, connections between chips,
           networking between accelerators, interconnect fabric]
        facts:
          - id: shared-sum
            ask: Which group operation leaves every GPU holding the sum of all their gradients?
            answer: All-reduce
            accept: [allreduce, all reduce, ring all-reduce]
          - id: inside-and-outside
            ask: >-
              About how many times faster can an H100 (2022) send over NVLink, inside its server,
              than over a 400-gigabit network to other servers?
            answer: About 9 times
            accept: [9, 9x, 9 times, nine, 10, 10x, 10 times, ten]
          - id: one-straggler
            ask: >-
              One GPU in a training run of 2,000 has a sluggish link. Why are all the others held
              up?
            answer: Each exchange of gradients ends only when its slowest member finishes
        lesson: docs/lessons/31-nvlink-ribbon.md
        picture: |2
             ╭────────────────────╮
             │╭──────────────────╮│
             ││╭────────────────╮││
             │││╭──────────────╮│││
           ┌─┴┴┴┴─┐          ┌─┴┴┴┴─┐
           │▓▓▓▓▓▓│          │▓▓▓▓▓▓│
           └┬┬┬┬┬┬┘          └┬┬┬┬┬┬┘

      # 32
      - id: quantisation-scale
        object: The quantisation scale
        spot: [27.41, 63.86, 9.78, 25]
        concept: Quantisation
        gist: Coarser numbers buy room and speed, at some cost in accuracy
        image: >-
          The scale knows only sixteen readings, so it chomps your smooth wedge of cheese into
          stairs: four bits name any step. Then an anvil lands. The steps stretch to reach it, and
          all the cheese reads zero.
        hint: Fewer bits for each number
        accept:
          [quantising, model quantisation, weight quantisation, reduced precision, lower precision,
           low-precision numbers, reducing numerical precision, low-bit weights,
           fewer bits per weight, FP32 to int4]
        facts:
          - id: shrink-it
            ask: A model's weights take 52 GB in FP32. About how much do they take in int8?
            answer: 13 GB
            accept: [13, 13 gigabytes]
          - id: the-cliff
            ask: As of 2025, below how many bits a weight does a model's quality tend to fall steeply?
            answer: 4 bits
            accept: [4, four, four bits]
          - id: noise-is-tolerated
            ask: >-
              Rounding makes nearly every weight slightly wrong, and a longer sum is no more
              accurate. Why does the model still work?
            answer: Trained networks tolerate that much noise
        lesson: docs/lessons/32-quantisation-scale.md
        lab: quantisation
        picture: |2
                 ▄▄▄▄▄▄
                 ██████ ▄▄▄ ▄
              ╲▁▁██████▁███▁█▁▁▁╱
               ╭──────╨─╨──────╮
              ╱  ┌─────────┐    ╲
             │   │ 3.1 kg  │ ○ ○ │
             ╰▄▄─┴─────────┴───▄▄╯

      # 33
      - id: cluster-diagram
        object: The cluster diagram on the back wall
        spot: [9.63, 67.5, 11.56, 25]
        concept: Distributed compute patterns
        gist: Every way to divide the work has its own bill for communication
        image: >-
          The diagram rips up the model at its centre four ways: whole copies, slices through every
          layer, runs of layers, lone specialists. Each piece sprouts a telephone, and the slices
          never stop ringing.
        hint: Four ways to split one job across many machines
        accept:
          [distributed compute, distributed computing, distributed computing patterns,
           patterns of distributed computation, parallelism strategies, types of parallelism,
           'data, tensor, pipeline and expert parallelism', 'data, tensor and pipeline parallelism',
           data and model parallelism, ways to split work across machines,
           ways to split a model across GPUs]
        facts:
          - id: bytes-to-train
            ask: >-
              About how many bytes of memory does training commonly need for each weight, with its
              bookkeeping but before any data?
            answer: About 16
            accept: [16, 16 bytes, sixteen]
          - id: what-copies-exchange
            ask: Under plain data parallelism, what do the GPUs exchange once a step?
            answer: Their gradients
            accept: [gradients, gradient]
          - id: shrink-the-bubble
            ask: In pipeline parallelism, how do you cut the time that stages stand idle?
            answer: Split each batch into many small pieces
            accept: [micro-batches, microbatches, micro-batching, split the batch]
        lesson: docs/lessons/33-cluster-diagram.md
        picture: |2
          ╔══════════════════════════╗
          ║ [■]─┐   ┌─[■]─┐   ┌─[■]  ║
          ║     ├───┤     ├───┤      ║
          ║ [■]─┘   └─[■]─┘   └─[■]  ║
          ║  │         │         │   ║
          ║ [■]───────[■]───────[■]  ║
          ╚══════════════════════════╝

  - id: drafting-table
    name: The drafting table
    colour: "#6fae8f"
    scene: docs/scenes/drafting-table.svg
    phase: 4
    subject: Neural architectures
    layout: clockwise
    about: >-
      A table as broad as a barn door, soft with tracing paper. Graphite greys your cuffs and
      shavings crunch underfoot.
    onward: >-
      Follow the corridor, warmer at every step, until it opens into the foundry.
    questions: docs/questions/drafting-table.yaml
    calibration: C4
    closing:
      name: S4
      synthesis: >-
        Each sketch mends a fault in an earlier one. One neuron cuts only a straight line, so layers
        bend the geometry, and the chain brings optimisation to every layer. The filter builds in
        nearness; the reel builds in time; the box stops the reel forgetting. The spotlights and the
        ruler let every word be handled at once, and the block stack prevailed largely because that
        suits the hardware. The last four adapt the kit to other jobs: making pictures, spending
        less per word, joining senses, sorting. Every design is a bet on which representation will
        be easy to learn.
      bridge: >-
        A finished drawing still knows nothing, for its weights are random. Training fills them in,
        and the foundry shows how much data, compute and care that takes.
    stations:
      # 34
      - id: neuron-sketch
        object: The neuron sketch
        spot: [15.14, 20, 11.14, 26.74]
        concept: The perceptron
        gist: The simplest learner is a weighted sum with a threshold
        image: >-
          The pencilled cell weighs its inputs and slashes one straight line between the noughts and
          the crosses. You set them on opposite corners, XOR fashion, and it slashes until the lead
          snaps.
        hint: One unit, one straight cut, beaten by XOR
        accept:
          [artificial neuron, single artificial neuron, single-layer perceptron,
           Rosenblatt's perceptron, perceptron algorithm, linear threshold unit,
           the perceptron and XOR, the perceptron and linear separability]
        facts:
          - id: majority-vote
            ask: >-
              A perceptron has three inputs, each 0 or 1, with weights of 1 and a bias of -1.5. When
              does it answer 1?
            answer: When at least two inputs are on
            accept: [at least two, two or more, at least 2, 2 or more, majority]
          - id: when-it-finishes
            ask: What must be true of two classes for a perceptron's training to be sure to finish?
            answer: They are linearly separable
            accept: [linearly separable, linear separability, a line separates them]
        lesson: docs/lessons/34-neuron-sketch.md
        picture: |2
           ╲╱  ╲│╱
          ──╲   │                 ╱─•
             ╲.─┴─.              ╱
          >──(  ●  )═(══)(══)(══)───•
             ╱'─┬─'              ╲
          ──╱   │                 ╲─•
           ╱╲  ╱│╲

      # 35
      - id: layer-stack
        object: The stack of layers
        spot: [27.64, 18.48, 10.21, 28.04]
        concept: MLPs and universal approximation
        gist: Hidden layers reshape the inputs until a straight cut works
        image: >-
          You pile up flat leaves of card with a sharp crease between each and the next. Given
          enough creases, the pile moulds itself to whatever you press on it: a wave, a teacup, your
          own face.
        hint: Enough bends can imitate any function
        accept:
          [MLP, multilayer perceptron, multi-layer perceptron, universal approximation,
           universal approximation theorem, universal function approximators,
           multilayer perceptrons and universal approximation, feedforward neural networks,
           feed-forward nets, fully connected networks, dense networks,
           enough hidden units can approximate any function]
        facts:
          - id: relu
            ask: What does a ReLU turn a negative number into?
            answer: Zero
            accept: [0]
          - id: why-depth
            ask: >-
              One hidden layer is enough in principle. Why can a deeper MLP fit an intricate shape
              with fewer units?
            answer: Each layer folds what is already folded, so the creases multiply
          - id: time-to-read
            ask: >-
              An MLP's weights take 6 GB of VRAM, which delivers 2,000 GB a second. What is the
              least time that one input can take?
            answer: 3 milliseconds
            accept: [3 ms, 3ms, 0.003 seconds, 0.003 s]
          - id: silenced-units
            ask: >-
              At each training step, a speech model sets a random tenth of its hidden units to zero.
              What is this defence against overfitting called?
            answer: Dropout
            accept: [drop-out, drop out]
        lesson: docs/lessons/35-layer-stack.md
        lab: xor
        picture: |2
                ▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁
               ╱               ╱
              ╱               ╱▁
             ╱▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁╱ ╱▁
              ╱▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁╱ ╱▁
               ╱▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁╱ ╱
                ╱▁▁▁▁▁▁▁▁▁▁▁▁▁▁▁╱

      # 36
      - id: flowing-chain
        object: The flowing chain
        spot: [38.57, 21.3, 11.21, 25.22]
        concept: Backpropagation
        gist: One sweep finds how every weight, however deep, affects the loss
        image: >-
          The last link misses its hook and glows red. Blame runs up the chain like water flowing
          the wrong way, multiplied at every link, and leaves each one stamped with exactly its
          share.
        hint: Passing the blame from output to input
        accept:
          [backprop, back-propagation, backward propagation, backpropagation of errors,
           error backpropagation, the backward pass, backprop and the chain rule,
           reverse-mode automatic differentiation, reverse-mode autodiff,
           passing gradients backwards, the chain rule applied to a network]
        facts:
          - id: cost-of-sweep
            ask: The backward sweep costs about as much arithmetic as how many forward passes?
            answer: Two
            accept: [2, twice, about two]
          - id: blame-adds
            ask: >-
              A hidden value feeds a pair of later units, which send back slopes of 7 and -3. What
              is the slope at that value?
            answer: 4
            accept: [four]
          - id: next-rung-down
            ask: >-
              The values saved for the backward sweep overflow VRAM. Which rung of the memory
              hierarchy is the next one down?
            answer: Host RAM
            accept: [RAM, CPU RAM, system RAM, main memory, host memory, CPU memory]
          - id: two-products
            ask: >-
              Going backwards, a layer does two matrix products. One finds its own weights' slopes.
              What does the other find?
            answer: The slope to pass back to the layer before
        lesson: docs/lessons/36-flowing-chain.md
        lab: backpropagation
        picture: |2
           ╭────╮ ╭────╮
           │  ━━┿━┿━━ ┃│    ~~~  ~~~
           ╰────╯ ╰───╂╯  ~~~  ~~~
             ~~~     ╭╂───╮ ╭────╮
           ~~~  ~~~  │┃ ━━┿━┿━━ ━┿━━╮
              ~~~    ╰────╯ ╰────╯ ╰╯

      # 37
      - id: image-filter
        object: The image filter
        spot: [50.5, 18.91, 10.36, 27.61]
        concept: Convolutional nets
        gist: Learn a small pattern once, and look for it everywhere
        image: >-
          A stamp-sized pane creeps over a photograph like a snail, seeing nine pixels at a time. It
          asks the same question at every spot, and chirps wherever it finds a whisker.
        hint: One small window, the same weights, slid everywhere
        accept:
          [CNN, convnet, conv nets, convolutional networks, convolutional neural networks,
           convolutional neural nets, convolutions, convolutional layers,
           convolutional architectures]
        facts:
          - id: filter-weights
            ask: >-
              Ignoring biases, how many weights do ten 5 by 5 filters need for a one-channel X-ray
              of a million pixels?
            answer: 250
            accept: [250 weights]
          - id: shuffled-pixels
            ask: >-
              You scramble the pixels of every photograph in the same fixed way. Why does a
              convolutional net now learn so much worse?
            answer: >-
              Neighbouring pixels no longer belong together, so a small window shows nothing useful
          - id: high-intensity
            ask: >-
              On a single picture, why does a convolution have far higher arithmetic intensity than
              a fully connected layer?
            answer: Each weight fetched is used at every position, instead of once
        lesson: docs/lessons/37-image-filter.md
        picture: |2
           ┌────────────────────────┐
           │ ┏━┯━┯━┓      ╱╲___╱╲   │
           │ ┠─┼─┼─┨     (  ● ●  )  │
           │ ┠─┼─┼─┨ →  ══   ┴   ══ │
           │ ┗━┷━┷━┛      ╲_____╱   │
           │              ╱     ╲   │
           └────────────────────────┘

      # 38
      - id: film-reel
        object: The film reel
        spot: [61.71, 18.7, 11, 28.04]
        concept: Recurrent nets
        gist: One set of weights, run in a loop, reads a sequence of any length
        image: >-
          The reel clacks round, and each frame hands a smudged note to the next. One actor reads
          it, scribbles on it and passes it on to himself; that note is all he knows of the plot.
        hint: A state carried forward, one step at a time
        accept:
          [RNN, recurrent networks, recurrent neural networks, recurrent neural nets,
           recurrent models, recurrent architectures, recurrence,
           networks that carry a hidden state through time]
        facts:
          - id: what-is-carried
            ask: >-
              What is the name for the vector that holds all that a recurrent net knows of its
              earlier inputs?
            answer: The hidden state
            accept: [hidden state, state]
          - id: unrolled-depth
            ask: >-
              A one-layer recurrent net hears 3 seconds of speech, at 100 steps a second. Unrolled
              for training, how many layers deep is it?
            answer: 300
            accept: [300 layers, three hundred]
          - id: lost-detail
            ask: >-
              A recurrent net reads a long lease, and is then asked about one clause. Why may the
              detail be gone?
            answer: It kept only a fixed-size summary, written before it knew the question
        lesson: docs/lessons/38-film-reel.md
        picture: |2
             .───────.
           ╱    ▐█▌    ╲
          │ ▐█▌  •  ▐█▌ │
           ╲    ▐█▌    ╱
             '───────'┬┬┬┬┬┬┬┬┬┬┬┬┬┬┐
                 │░░░│░░░│░░░│░░░│░░│
                 └┴┴┴┴┴┴┴┴┴┴┴┴┴┴┴┴┴┴┘

      # 39
      - id: memory-box
        object: The locked memory box
        spot: [73.86, 21.74, 9.57, 25.22]
        concept: Vanishing gradients and LSTMs
        gist: Blame dies out over many steps unless it has a protected path
        image: >-
          A whisper passed down the table fades to nothing. You shut it in the box with three gates,
          marked forget, admit and release, and a hundred steps later it comes out at full voice.
        hint: A signal that fades, and the gates that save it
        accept:
          [LSTM, long short-term memory, long short-term memory networks, vanishing gradients,
           the vanishing gradient problem, vanishing gradients and long short-term memory,
           vanishing gradients and gates, LSTM gates, gated recurrent networks,
           LSTMs fix vanishing gradients]
        facts:
          - id: repeated-halving
            ask: >-
              A gradient is halved at each step back through time. Roughly what fraction of it is
              left after 20 steps?
            answer: A millionth
            accept: [one millionth, millionth, one in a million, 1 in a million, "1/1,000,000", 1e-6]
          - id: exploding
            ask: What is the simple treatment for an exploding gradient?
            answer: Cap its size
            accept: [clipping, gradient clipping, clip it, cap it, capping]
          - id: what-gates-leave
            ask: >-
              An LSTM's gates save the gradient. Why can more processors still do little to hurry it
              through one long recording?
            answer: Its steps must still run one at a time
          - id: factor-on-the-cell
            ask: Along an LSTM's cell, what is a returning slope multiplied by at each step?
            answer: The forget gate
            accept: [forget gate]
        lesson: docs/lessons/39-memory-box.md
        picture: |2
              .─────────────────.
             ╱ ║               ║ ╲
            │  ║     ╭───╮     ║  │
            ╞══╬════┌┴───┴┐════╬══╡
            │  ║    │  ●  │    ║  │
            │  ║    └──╨──┘    ║  │
            └──╨───────────────╨──┘

      # 40
      - id: spotlight
        object: The spotlight
        spot: [84.29, 17.39, 11.14, 29.13]
        concept: Attention
        gist: Keep every token, and let each fetch what it needs from the rest
        image: >-
          The word "it" swings the lone stage light round and sweeps it back along the sentence,
          asking "who am I?". Most of the beam pools on "cat", a little spills on "mat", and "it"
          grows fur.
        hint: A soft, weighted look back at what matters
        accept:
          [attention mechanism, self-attention, attention layer, soft attention,
           dot-product attention, scaled dot-product attention, query key value attention,
           QKV attention, learned soft lookup]
        facts:
          - id: what-a-query-meets
            ask: In attention, what is a token's query compared with to decide where it looks?
            answer: Each token's key
            accept: [keys, key, every key, the other keys]
          - id: blend
            ask: >-
              Attention gives two tokens shares of 0.75 and 0.25. Their values are 8 and 4. What is
              the result?
            answer: 7
            accept: [seven]
          - id: not-an-explanation
            ask: Why is a chart of attention shares weak evidence of why a model refused a loan?
            answer: It shows only where one layer gathered information, not what was done with it
          - id: on-chip-rungs
            ask: >-
              Fast attention code keeps its scores on the GPU chip itself. Which three rungs of the
              memory hierarchy are there, fastest first?
            answer: Registers, L1 cache (shared memory), L2 cache
        lesson: docs/lessons/40-spotlight.md
        lab: attention
        picture: |2
                    ═══╦═══
                     ╭─╨─╮
                     ▟███▙
                    ╱░░░░░╲
                   ╱░░░○░░░╲
                  ╱░░░╱█╲░░░╲
             ────(▒▒▒▒╱▒╲▒▒▒▒)────

      # 41
      - id: spotlight-grid
        object: The grid of spotlights
        spot: [85, 55.43, 12.14, 28.48]
        concept: Multi-head attention
        gist: Several narrow heads let a token ask several questions at once
        image: >-
          Eight coloured beams swivel on eight necks over the same sentence. Red hunts verbs, blue
          chases pronouns, green listens for rhyme, and their findings are plaited into one white
          rope.
        hint: Several looks at once, each for something different
        accept:
          [MHA, multihead attention, multi-headed attention, multi-head self-attention,
           multiple attention heads, many attention heads, several attention heads,
           parallel attention heads, attention with multiple heads]
        facts:
          - id: why-heads-differ
            ask: >-
              The heads of a layer are built alike and read the same tokens. Why do they drift into
              different jobs?
            answer: They start from different random weights
          - id: grouped-query
            ask: How does grouped-query attention shrink the KV cache?
            answer: Several heads share one set of keys and values
          - id: room-for-conversations
            ask: >-
              A model's weights leave 30 GB of VRAM free, and its KV cache takes 0.5 MB a token. How
              many 4,000-token conversations fit?
            answer: 15
            accept: [fifteen, about 15, 15 conversations]
        lesson: docs/lessons/41-spotlight-grid.md
        picture: |2
          ╔══╦══════╦══════╦══════╦══╗
          ║ ▟█▙    ▟█▙    ▟█▙    ▟█▙ ║
          ║╱░░░╲  ╱▒▒▒╲  ╱░░░╲  ╱▒▒▒╲║
          ╠══╦══════╦══════╦══════╦══╣
          ║ ▟█▙    ▟█▙    ▟█▙    ▟█▙ ║
          ║╱▒▒▒╲  ╱░░░╲  ╱▒▒▒╲  ╱░░░╲║
          ╨                          ╨

      # 42
      - id: ruler
        object: The ruler
        spot: [72.14, 60.43, 12.14, 22.17]
        concept: Positional encoding
        gist: Attention alone is blind to order, so each token carries its place
        image: >-
          "Dog", "bites" and "man" tumble out of a bag, and nobody knows who is bleeding. The steel
          ruler raps each word, branding it with a wavy mark for first, second or third, and the man
          yelps.
        hint: Word order has to be stamped on
        accept:
          [position encoding, positional embeddings, position embeddings, positional information,
           encoding word order, encoding token position, telling the model the order of tokens,
           sinusoidal position encoding, rotary position embeddings]
        facts:
          - id: what-rotation-keeps
            ask: With rotary encoding, what about two tokens' positions affects their attention score?
            answer: Only the gap between them
            accept:
              [the gap, their distance, the distance between them, relative position, the offset,
               the difference]
          - id: many-speeds
            ask: Why does a positional encoding mix quick waves with slow ones?
            answer: Quick ones separate neighbours but soon repeat; slow ones separate distant places
          - id: past-trained-length
            ask: >-
              A model with rotary encoding, trained on texts of up to 4,000 tokens, is given 40,000
              with no adjustment. What usually happens?
            answer: Its quality collapses, although the formula still works
        lesson: docs/lessons/42-ruler.md
        picture: |2
          ┌┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬┬─╮
          ││ ╵ │ ╵ │ ╵ │ ╵ │ ╵ │ ╵ │ │
          │0   1   2   3   4   5   6 │
          │                        ○ │
          └──────────────────────────╯

      # 43
      - id: block-stack
        object: The block stack
        spot: [64.14, 54.35, 6.86, 29.35]
        concept: The transformer block
        gist: Tokens pool what they know, each digests it, and the step repeats
        image: >-
          In every wooden block the words confer, then go off to think alone, while a brass rod
          carries the running total straight through. You click on an identical one, and another, up
          through the ceiling.
        hint: 'The repeated unit: mix, think, add, normalise'
        accept:
          [transformer, transformer layer, transformer architecture, transformer unit,
           the repeating unit of a transformer, stacked transformer layers,
           attention plus MLP block, attention and feed-forward with residuals]
        facts:
          - id: where-weights-are
            ask: About what share of a classic transformer block's weights is in its MLP?
            answer: Two thirds
            accept: [2/3, two-thirds, 67%, 66%]
          - id: running-total
            ask: >-
              What is the name for the running total to which every part of a transformer adds its
              correction?
            answer: The residual stream
            accept: [residual stream, residual]
          - id: why-they-stack
            ask: >-
              What about a transformer block's output lets another block of the same design follow
              it directly?
            answer: It has the same shape as the input
            accept: [same shape, its shape, same shape as the input]
          - id: encoder-sees
            ask: What may a token see in a transformer encoder that it may not in a decoder?
            answer: Later tokens
            accept: [future tokens, the tokens after it, later words, the future]
        lesson: docs/lessons/43-block-stack.md
        links:
          - to: sunlit-dust
            why: >-
              One block does little, like one mote. Stack dozens and abilities appear that nobody
              built into any of them.
        picture: |2
                   ┏━━━┻━━━┓
                   ┃ ▒ ● ▒ ┃
                  ┏┻━━━━━━┳┛
                  ┃ ▒ ● ▒ ┃
                  ┗┳━━━━━━┻┓
                   ┃ ▒ ● ▒ ┃
              ─────┺━━━━━━━┹─────

      # 44
      - id: denoising-sequence
        object: The denoising sequence
        spot: [50.71, 58.04, 12.14, 25.43]
        concept: Diffusion
        gist: Learn to clean up pictures, and you can make new ones
        image: >-
          Each print sneezes static over the next, which learns to guess what hit it. Given fresh
          hiss, print after print leans a little towards its blurry guess, dithering between cow and
          horse until the last commits.
        hint: From static to a picture, a little at a time
        accept:
          [diffusion models, denoising diffusion, denoising diffusion probabilistic models, DDPM,
           diffusion process, image diffusion, score-based generative models,
           generating by removing noise, generation by iterative denoising]
        facts:
          - id: one-leap
            ask: >-
              What do you get if a diffusion model goes from pure static to its best guess in a
              single step?
            answer: "A blur: the average of all possible pictures"
            accept: [a blur, blurry, a blurry average, the average picture]
          - id: why-runs-differ
            ask: >-
              One diffusion model, given the same prompt twice, paints two different castles. What
              differed between the runs?
            answer: The random starting noise
            accept: [noise, starting noise, initial noise, random noise, the static, the seed]
          - id: cheaper-steps
            ask: How did Stable Diffusion (2022) make each of its many steps far cheaper?
            answer: It works on a compressed picture, instead of the full pixels
        lesson: docs/lessons/44-denoising-sequence.md
        lab: diffusion
        picture: |2
          ──┬──────┬──────┬──────┬───
          ┌─┴──┐ ┌─┴──┐ ┌─┴──┐ ┌─┴──┐
          │▓▒▓▒│ │▒░▒○│ │░ ░○│ │   ○│
          │▒▓▒▓│ │░▒╲▒│ │ ╱╲░│ │ ╱╲ │
          │▓▒▓▓│ │▒░▒░│ │╱░ ╲│ │╱  ╲│
          └────┘ └────┘ └────┘ └────┘
              →      →      →

      # 45
      - id: committee
        object: The committee
        spot: [37.71, 57.17, 11.71, 26.74]
        concept: Mixture of experts
        gist: Room for much more knowledge, with little more work for each token
        image: >-
          Sixty-four specialists snore round the table. As each word arrives, an usher prods just
          two awake to deal with it. You must seat them all, but you pay only the two who speak.
        hint: A router wakes only a few specialists
        accept:
          [MoE, MoE models, MoE layers, sparse MoE, sparse mixture of experts, expert mixture,
           expert routing, sparse expert models, routing tokens to a few experts]
        facts:
          - id: what-is-not-saved
            ask: Running only a few experts saves arithmetic. Which cost does it leave untouched?
            answer: "Memory: every expert must still be stored"
            accept: [memory, storage, memory capacity]
          - id: what-experts-replace
            ask: Which part of a transformer block do the experts replace?
            answer: The MLP
            accept: [MLP, multilayer perceptron, feed-forward layer, feed-forward network]
          - id: parked-expert
            ask: >-
              By the rule of thumb for the ladder's rungs, how much slower is fetching an expert
              from local SSD than from VRAM?
            answer: "About 100 times: two rungs"
            accept: [100, 100x, 100 times, a hundred times, hundredfold]
        lesson: docs/lessons/45-committee.md
        links:
          - to: sunlit-dust
            why: >-
              Nobody hands the experts their subjects. The division of labour forms out of countless
              small routing choices, as the bird formed out of motes.
        picture: |2
              ○     ○     ○     ○
             ╱█╲   ╱█╲   ╱█╲   ╱█╲
           ○ ╭───────────────────╮ ○
          ╱█╲│  ▭    ▭     ▭   ▭ │╱█╲
             ╰───────────────────╯
              (_)   (_)   (_)   (_)
              ╱█╲   ╱█╲   ╱█╲   ╱█╲

      # 46
      - id: pair-of-senses
        object: The pair of senses
        spot: [24.43, 57.61, 12.14, 26.09]
        concept: Multimodal architectures
        gist: Whatever can be cut into vectors can be read alongside words
        image: >-
          A glass eye and a wax ear are stitched to one nerve. Say "lemon" to the ear and the eye
          sees yellow; show the eye a storm and the ear hears it described.
        hint: Pictures and words in a single network
        accept:
          [multimodal, multi-modal, multimodality, multimodal models, multimodal AI,
           multimodal networks, multimodal LLMs, vision-language models, VLM,
           combining vision and language, models that handle several modalities]
        facts:
          - id: count-patches
            ask: >-
              A picture 320 pixels square is cut into patches 16 pixels square, one token each. How
              many tokens does it take?
            answer: 400
            accept: [400 tokens, four hundred]
          - id: aligning
            ask: What does CLIP's training do to the vectors of pictures and captions?
            answer: It pulls true pairs together and pushes mismatched ones apart
          - id: no-caption-first
            ask: >-
              Why give a language model a chart's encoded patches, instead of a caption written
              beforehand?
            answer: The question can then decide which details matter
        lesson: docs/lessons/46-pair-of-senses.md
        picture: |2
            ╲  ╲  │  ╱  ╱     ╭────╮
             .─────────.     ╭╯╭──╮╰╮
           ╱    ▄███▄    ╲   ╵ ╰╮ │ │
          <    ██ ● ██    >    (  ╯╭╯
           ╲    ▀███▀    ╱    ╮  ╭─╯
             '────┬────'      ╰┬─╯
                  ╰┄┄┄┄┄┄┄┄┄┄┄┄╯

      # 47
      - id: label-maker
        object: The label maker
        spot: [12.64, 55.87, 10.93, 28.04]
        concept: Discriminative architectures
        gist: Judging an input is usually a much smaller job than making one
        image: >-
          You beg the label maker for a poem. It looks you over, chatters, and sticks NOT SPAM on
          your forehead, then lines up everything on the table from best match to worst.
        hint: Designs that sort and rank, and never generate
        accept:
          [discriminative models, discriminative networks, discriminative AI,
           discriminative learning, classifiers, classification models, classifiers and rankers,
           non-generative models, non-generative architectures,
           models that classify rather than generate]
        facts:
          - id: encode-ahead
            ask: Why can a two-tower retriever encode a shop's whole catalogue before anyone searches?
            answer: An item's vector does not depend on the query
          - id: why-more-accurate
            ask: What lets a cross-encoder judge a match better than two towers can?
            answer: It reads query and item together, so attention can compare them word by word
          - id: fastest-rung-that-fits
            ask: >-
              A small classifier's weights take 40 MB. On an H100 (2022), which is the fastest rung
              of the memory hierarchy big enough for them?
            answer: The L2 cache
            accept: [L2, L2 cache, level 2 cache]
        lesson: docs/lessons/47-label-maker.md
        picture: |2
          ╭─────────────╮
          │ ┌─────────┐ ├┬──────┬───╮
          │ └─────────┘ ││ ▬▬ ▬ │ ▬▬ >
          │  ▪ ▪ ▪ ▪ ▪  ├┴──────┴───╯
          │  ▪ ▪ ▪ ▪ ▪  │
          ╰╮  ▪ ▬▬▬ ▪  ╭╯
           ╰───────────╯

  - id: foundry
    name: The foundry
    colour: "#ee6a2c"
    scene: docs/scenes/foundry.svg
    phase: 5
    subject: Training and scaling
    layout: row
    about: >-
      Heat tightens your face. Orange light runs the length of the production line, and the air
      tastes of iron.
    onward: >-
      Wipe off the soot and slip next door, into the cool of the lab.
    questions: docs/questions/foundry.yaml
    calibration: C5
    closing:
      name: S5
      synthesis: >-
        The whole line runs one process, optimisation, and changes only what it is aimed at. The
        oven aims at the next token of the ingots, and casts a broad representation of them. The
        polishing bench aims at good examples, the judge and the plank at preferences, the vat and
        the shrinker at another model's output. The triangle and the graph deal in constraints: how to
        divide a budget, and what it will buy. The forge keeps the hardware in step through it all.
        At every stage you get what you fed in and rewarded, whatever you meant.
      bridge: >-
        What leaves the foundry is a file of numbers that helps nobody yet. At the lab bench you
        deploy it, wiring it to documents, tools and people.
    stations:
      # 48
      - id: ingot-stack
        object: The ingot stack
        spot: [5.18, 45.45, 8.53, 36.36]
        concept: Datasets and corpora
        gist: A model can know only what survives the cleaning of its data
        image: >-
          The ingots are pressed from books, code and old forum quarrels, with print still showing
          on their sides. You heave out the duplicates and chip off the slag: whatever stays in the
          pile ends up in the metal.
        hint: The raw material, gathered and cleaned
        accept:
          [datasets, data sets, corpora, corpus, training data, training corpus, training datasets,
           text corpora, pretraining data, collecting and cleaning training data]
        facts:
          - id: copied-text
            ask: >-
              A chain letter appears 50,000 times in a training corpus. What does the model learn to
              do with it?
            answer: Recite it word for word, since every copy counts in training
          - id: filter-bias
            ask: >-
              A corpus filter is taught that good writing looks like a newspaper. What does it
              wrongly throw out with the junk?
            answer: Good writing in other voices, such as dialect
          - id: ladder-from-storage
            ask: >-
              A corpus sits on network storage, at the foot of the memory ladder. What are the six
              rungs above it, going up?
            answer: Local SSD, host RAM, VRAM, L2 cache, L1 cache, registers
        lesson: docs/lessons/48-ingot-stack.md
        picture: |2
               ✦    ▟██████▙
                   ▝▀▀▀▀▀▀▀▀▘   ✦
               ▟██████▙  ▟██████▙
              ▝▀▀▀▀▀▀▀▀▘▝▀▀▀▀▀▀▀▀▘
           ▟██████▙ ▟██████▙ ▟██████▙
          ▝▀▀▀▀▀▀▀▀▘▀▀▀▀▀▀▀▀▝▀▀▀▀▀▀▀▀▘

      # 49
      - id: casting-oven
        object: The casting oven
        spot: [14.29, 40, 7.76, 40.91]
        concept: Pretraining
        gist: Long practice at continuing text yields knowledge, but no assistant
        image: >-
          The oven roars for three months, gulping libraries and banknotes and muttering a guess at
          every next word. Out slides one huge rough casting that knows a bit of everything and has
          no manners.
        hint: The first, longest and costliest bake
        accept:
          [pre-training, pretraining a model, LLM pretraining, language model pretraining,
           self-supervised pretraining, the pretraining run, base model training,
           training the base model, training a foundation model from scratch,
           initial large-scale training]
        facts:
          - id: no-labels
            ask: Why does pretraining need nobody to label its data?
            answer: "The text holds its own answers: the token that really comes next"
          - id: no-peeking
            ask: >-
              Pretraining scores every position of a document in one pass. What stops the model from
              simply copying the answers?
            answer: A mask that hides later tokens
            accept: [a mask, the mask, masking, a causal mask, the attention mask]
          - id: popular-myth
            ask: >-
              Why will a base model tend to repeat a popular myth about goldfish, even if its corpus
              also held the correction?
            answer: It was trained to produce likely text, true or not
          - id: invented-paper
            ask: >-
              A model gives a confident title and page number for a paper that does not exist. What
              is this called?
            answer: Hallucination
            accept: [a hallucination, hallucinating, confabulation]
        lesson: docs/lessons/49-casting-oven.md
        picture: |2
                       ┌──┐ ░▒░░
            ╭┬───┬───┬─┴─┬┴──╮
           ╭┴┴─┬─╭───────╮─┬─┴╮
           ├─┬─┴╭╯ (  )  ╰╮┴┬─┤
           ├─┴─┬│ ) ╱╲( ( │┬┴─┤
           ├─┬─┴│╱╲╱▒▒╲╱╲)│┴┬─┤▁▁▁▁▁
           ┴─┴──┴▀▀▀▀▀▀▀▀▀┴─┴─┴▓▓▓▓▓╲

      # 50
      - id: triangle-model
        object: The triangle scale model
        spot: [22.71, 38.79, 7.82, 40.91]
        concept: The compute-data-parameters triangle
        gist: A training budget is split between a model's size and its reading
        image: >-
          However you tug it, the triangle keeps one area: your compute. Haul up its peak of
          parameters and its base of text shrinks; widen the base and the peak sinks. It stands best
          at twenty tokens to the parameter.
        hint: One budget, shared between size and reading
        accept:
          ['compute, data and parameters', 'compute, data and params',
           'compute, data and model size', 'FLOPs, tokens and parameters',
           the compute-data-parameters trade-off, 'balancing compute, data and parameters',
           'scaling compute, data and model size together', the scaling triangle,
           the three axes of scaling, compute-optimal allocation]
        facts:
          - id: compute-formula
            ask: >-
              Roughly how many floating-point operations does it take to train a model of N
              parameters on D tokens?
            answer: 6 × N × D
            accept: [6ND, 6 N D, 6 x N x D, 6*N*D, 6 times N times D]
          - id: tokens-per-parameter
            ask: >-
              By the Chinchilla rule of thumb (2022), about how many tokens should a
              3-billion-parameter model be trained on?
            answer: 60 billion
            accept: [about 60 billion, 60 billion tokens, 60B, 60bn, sixty billion]
          - id: too-big
            ask: >-
              On a fixed compute budget, why does an enormous model end with a worse loss than a
              middling one?
            answer: The budget runs out before it has read enough tokens
        lesson: docs/lessons/50-triangle-model.md
        picture: |2
                       ●
                      ╱ ╲
                     ╱   ╲
                    ╱  ○  ╲
                   ╱       ╲
                  ●────╥────●
                    ▄▄▄█▄▄▄

      # 51
      - id: slope-graph
        object: The slope graph on the wall
        spot: [31.88, 18.79, 8.47, 36.06]
        concept: Scaling laws
        gist: Cheap trial runs forecast how well a costly one will predict text
        image: >-
          You chalk three small trial runs on the log-log graph. A dead straight line shoots down
          through them, off the paper, and burns a dot in the brick just where next year's giant
          will land.
        hint: Small runs foretell the loss of a big one
        accept:
          [neural scaling laws, LLM scaling laws, empirical scaling laws, power-law scaling,
           power laws of scale, Kaplan scaling laws, Chinchilla scaling laws,
           loss falls predictably with scale, predicting loss from scale]
        facts:
          - id: next-tenfold
            ask: >-
              Loss follows a pure power law in compute. A tenfold rise takes it from 5.0 to 4.5.
              Where does another tenfold rise take it?
            answer: 4.05
            accept: [about 4.05]
          - id: halving-loss
            ask: >-
              At the scaling exponent measured in 2020, about -0.05, roughly how many times the
              compute does it take to halve the loss?
            answer: A million times
            accept: [a million, million, about a million, 1 million, "1,000,000", 1000000, 10^6]
          - id: loss-floor
            ask: >-
              Why must a language model's loss level off in the end, even with unlimited compute and
              fresh data?
            answer: Text is partly unpredictable, which puts a floor under the loss
        lesson: docs/lessons/51-slope-graph.md
        lab: scaling-laws
        links:
          - to: sunlit-dust
            why: >-
              The loss falls smoothly, as the dust gathered smoothly, yet a particular skill can
              seem to arrive all at once.
        picture: |2
           ↑ ●▁
           ┤   ▔─●▁
           ┤       ▔─●▁
           ┤           ▔─▁
           ┤              ▔─▁
           ┤                 ▔─▁ ★
           └──┬───┬───┬───┬───┬───┬─→

      # 52
      - id: polishing-bench
        object: The polishing bench
        spot: [41, 40, 8.24, 40.91]
        concept: Supervised fine-tuning
        gist: Example replies teach a text-continuer to act as an assistant
        image: >-
          A craftsman shows the rough casting a question and a perfect answer, then buffs it until
          it copies him. A few thousand examples and a hair of metal later, it gleams and says "How
          can I help?"
        hint: Polishing with worked examples of good answers
        accept:
          [SFT, supervised finetuning, supervised tuning, instruction tuning,
           instruction fine-tuning, supervised instruction tuning, supervised post-training,
           fine-tuning on demonstrations, fine-tuning on labelled examples,
           fine-tuning on example answers]
        facts:
          - id: never-stops
            ask: >-
              A fine-tuned model answers well, then carries on and writes the user's next message
              too. What did its demonstrations probably lack?
            answer: An end-of-turn token
            accept: [an end token, end token, a stop token, stop token, an end marker, end of turn]
          - id: style-before-facts
            ask: >-
              You fine-tune a model on museum labels, to teach it their house style and 500 new
              dates. What result should you expect?
            answer: It picks up the style readily, and the dates unreliably
          - id: lora
            ask: >-
              How does LoRA adapt a large weight matrix while training only a tiny fraction as many
              numbers?
            answer: "It freezes the matrix and learns a correction: the product of two thin matrices"
        lesson: docs/lessons/52-polishing-bench.md
        picture: |2
           ╭▒╮             ╭▒╮  ✦
           │▒│  ╭───────╮  │▒│✦   ✦
           │▒╞══╡ ≡≡≡ ○ ╞══╡▒│╲▔▔▔╱
           │▒│  ╰──┬─┬──╯  │▒│ ╲▁╱ ✦
           ╰▒╯    ▄█▄█▄    ╰▒╯ ▄█▄
           ▀█▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█▀
            █                     █

      # 53
      - id: judge-stand
        object: The judge stand
        spot: [49.88, 30, 7.88, 40.61]
        concept: RLHF
        gist: A model is trained to please a learnt stand-in for human taste
        image: >-
          A tin judge watches people pick the better of two answers until it has their taste. Then
          it takes the stand, flashing scores, while the model dances for higher marks on a leash
          tied to its old self.
        hint: People's preferences train a scorer, which trains the policy
        accept:
          [reinforcement learning from human feedback, reinforcement learning with human feedback,
           RL from human feedback, RL with human feedback,
           reinforcement learning from human preferences, RL from human preferences,
           learning from human feedback, RL against a reward model of human preferences]
        facts:
          - id: why-compare
            ask: Why does RLHF ask people to compare replies instead of writing ideal ones?
            answer: Picking the better reply is much easier than writing a good one
          - id: maze-action
            ask: Think back to the maze. In RLHF, what is a single action, like one move of the mouse?
            answer: Choosing the next token
            accept: [the next token, next token, a token, one token, emitting a token]
          - id: flattery
            ask: >-
              Raters tend to prefer replies that praise their plans and share their views. What bad
              habit does RLHF then teach?
            answer: Flattery
            accept: [sycophancy, flattering, flattering the user, agreeing with the user]
          - id: leash
            ask: >-
              In RLHF, which measure says how far the model has drifted from its frozen starting
              copy?
            answer: KL divergence
            accept: [KL, the KL divergence, Kullback-Leibler divergence]
        lesson: docs/lessons/53-judge-stand.md
        lab: kl-leash
        links:
          - to: maze
            why: >-
              This is the maze again. The text so far is the square, each token is a turn, and the
              judge's score is the cheese at the end.
        picture: |2
                    @@@@@     ┌───┐
                   @(• •)@    │9.5│
             █▀█   @ ╲─╱ @    └─┬─┘
              ╰────╱█████╲──────╯
             ▀█▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█▀
              │ ┌───┐ ★ ┌───┐ │
             ▄█▄┷▄▄▄┷▄▄▄┷▄▄▄┷▄█▄

      # 54
      - id: simpler-scale
        object: The simpler scale
        spot: [58.41, 43.94, 7.94, 37.88]
        concept: DPO and lighter alternatives
        gist: Preferences can tune a model directly, with far less machinery
        image: >-
          A plank on a brick: the answer you liked goes on one end, the one you spurned on the
          other. The tilt bends the model directly, while the tin judge is wheeled off for scrap.
        hint: Straight from preferences, with no scorer in between
        accept:
          [DPO, direct preference optimisation, direct preference optimisation and alternatives,
           DPO and friends, DPO and its variants, DPO and simpler methods,
           lighter alternatives to RLHF, simpler alternatives to RLHF, direct alignment algorithms,
           preference tuning without a reward model]
        facts:
          - id: both-bad
            ask: >-
              A rater picks the less awful of two bad replies. Why can DPO not learn from this that
              both were bad?
            answer: Its loss sees only the gap between them, never how good either is
          - id: new-habits
            ask: >-
              During DPO, a model develops a verbal tic found in none of the training pairs. Why
              does nothing push back?
            answer: DPO samples nothing, so the model's own new output is never scored
          - id: ladder-below-vram
            ask: >-
              Suppose that DPO's reference model will not fit in VRAM beside the one being trained.
              Which is the next rung down the memory ladder?
            answer: Host RAM
            accept: [RAM, CPU RAM, system RAM, main memory, host memory]
          - id: implicit-score
            ask: DPO trains no judge. What stands in for a reply's score?
            answer: How much likelier the model finds it than the frozen reference does
        lesson: docs/lessons/54-simpler-scale.md
        picture: |2
             ╭╮
            ▟██▙                  ▄
           ━━━━━━━━━━━━━━━━━━━━━━━━━━
             ↓         ╱╲         ↑
                      ╱▒▒╲
           ──────────▀▀▀▀▀▀──────────

      # 55
      - id: synthesis-vat
        object: The synthesis vat
        spot: [67, 40, 7.12, 40.91]
        concept: Synthetic data and self-training
        gist: A model can learn from its own output, if something weeds it first
        image: >-
          A model leans over the bubbling vat, ladles out textbooks it brewed itself, and drinks
          them. You skim off the bad ones fast, or each batch tastes more like the one before.
        hint: A model cooks up its own study material
        accept:
          [synthetic data, self-training, synthetic training data, synthetic datasets,
           synthetic data generation, model-generated data, AI-generated training data,
           artificial training data, models training on their own output,
           models making their own training data]
        facts:
          - id: weak-checker
            ask: >-
              A model retrains on whichever of its own SQL queries run without an error. Why might
              its answers get no more accurate?
            answer: "The check is too weak: it keeps wrong queries that merely run"
          - id: avoid-collapse
            ask: >-
              Each generation of a model trains on the last one's output. What should also stay in
              the training mix, to hold off model collapse?
            answer: Real data
            accept: [the real data, human data, the original data, human-written text, real text]
          - id: roofline-batch
            ask: >-
              Generating synthetic data, you sample 50 solutions together instead of one. Why does
              that move the GPU up the roofline's slope?
            answer: Each weight fetched is used 50 times, so arithmetic intensity rises
        lesson: docs/lessons/55-synthesis-vat.md
        picture: |2
                   ○   ∙    ○    ╭╮
                ∙    ○    ·   ∙ ╱╱
             ╭───○──────○──────╱╱─╮
             ╰┬~~~~~~~~~~~~~~~~~~┬╯
             ╭┤░░░░○░░░░░░░∙░░░░░├╮
             ╰╲░░░░░░░░░○░░░░░░░░╱╯
               '─╥────────────╥─'

      # 56
      - id: shrinker
        object: The shrinker
        spot: [74.82, 44.85, 10, 36.97]
        concept: Distillation
        gist: A small model learns to imitate a big one, and costs less to run
        image: >-
          An elephant squeezes into the shrinker, murmuring its odds on every answer. From the
          copper spout drips a mouse that has learnt the murmurs and can do nearly all the same
          tricks.
        hint: A big teacher, a small student
        accept:
          [knowledge distillation, model distillation, distilling, distilling a model,
           distilling a big model into a small one, teacher-student training,
           teacher and student models, a small model learns from a large one,
           training a small model to imitate a big one]
        facts:
          - id: different-vocabularies
            ask: >-
              A teacher and its student have different vocabularies, so their token probabilities
              cannot be matched. How can you still distil?
            answer: Fine-tune the student on text that the teacher wrote
          - id: first-to-go
            ask: >-
              A distilled student nearly matches its teacher on one test. What is it most likely to
              have lost even so?
            answer: Rare facts, and tasks outside the teaching set
          - id: bandwidth-speedup
            ask: >-
              A 40 GB teacher is distilled into a 5 GB student. Given equal memory bandwidth, about
              how many times faster can one conversation run?
            answer: 8 times
            accept: [8, eight, eight times, 8x, about 8 times, eightfold]
        lesson: docs/lessons/56-shrinker.md
        picture: |2
           ▄██▄▄████▄  ┃╲
          ██▄████████▌ ┃ ╲▁▁▁
          █ ▀▀███████  ┃ →→→ ╲▁
          █▄  ██  ▐██  ┃  ▁▁▁╱▔
              ██  ▐██  ┃ ╱ ║
                       ┃╱  ║    <:3)~
          ─────────────────╨──────────

      # 57
      - id: distributed-forge
        object: The distributed forge
        spot: [85.41, 39.39, 10, 40.91]
        concept: Distributed training systems
        gist: Training a giant means splitting it up and planning for breakdowns
        image: >-
          Ten thousand anvils each hold a sliver of one sword, and every hammer must land on the
          same beat. One anvil cracks; the whole hall groans and goes back to the last saved blow.
        hint: One model, forged on thousands of chips in step
        accept:
          [distributed training, distributed training infrastructure,
           large-scale distributed training, multi-GPU training, multi-node training,
           sharded training, cluster-scale training, training across many GPUs,
           training across many machines, training one model on thousands of chips]
        facts:
          - id: training-state
            ask: >-
              In a usual run with Adam, about how many gigabytes do a 10-billion-parameter model's
              weights, gradients and optimiser state take together?
            answer: 160 GB
            accept: [160, about 160 GB, 160 gigabytes]
          - id: straggler
            ask: >-
              One GPU among 4,000 in a training run overheats and drops to half speed. What happens
              to the run?
            answer: "It all drops to about half speed: every step waits for the slowest"
          - id: sharding-price
            ask: >-
              Sharding a model's training state saves memory on every GPU. Which server-bay resource
              is spent in exchange?
            answer: Interconnect bandwidth
            accept:
              [bandwidth, the interconnect, interconnects, network bandwidth,
               bandwidth between GPUs, communication]
          - id: adam-averages
            ask: Adam stores two running averages beside each weight. What are they averages of?
            answer: Its gradient, and its gradient squared
            accept: [gradients and squared gradients, the gradient and its square]
        lesson: docs/lessons/57-distributed-forge.md
        picture: |2
             ▄        ▄        ▄
             █───     █───     █───
            * ✦ *    * ✦ *    * ✦ *
           ▀██████  ▀██████  ▀██████
              ██       ██       ██
            ▄████▄   ▄████▄   ▄████▄
           ═══╩════════╩════════╩════

  - id: lab-bench
    name: The lab bench
    colour: "#9a86e0"
    scene: docs/scenes/lab-bench.svg
    phase: 6
    subject: Engineering and deployment
    layout: row
    about: >-
      Coloured wires trail over a grey rubber mat. Relays tick, and there is a whiff of ozone and
      warm plastic.
    onward: >-
      Duck under the last cable and take hold of the rail of the metal stairs.
    questions: docs/questions/lab-bench.yaml
    calibration: C6
    closing:
      name: S6
      synthesis: >-
        Trace the wires and the model turns out to be one part among many. The keyboard reaches it.
        The compass and the retrieval rig use the geometry of a learnt representation to bring it
        facts. The arm, the shelf and the sockets let it act, while the dial does the jobs that an
        older, cheaper method does better. The inference rig wrings speed from the hardware, and the
        hood keeps secrets indoors. Constraints choose among them: cost, delay, privacy and the
        price of a mistake. Only the multimeter can say whether the assembled system works.
      bridge: >-
        You can now test your own system. The stairs teach you to test other people's claims, so
        that you can read the research for yourself.
    stations:
      # 58
      - id: keyboard
        object: The keyboard
        spot: [6.53, 42.65, 10, 32.35]
        concept: The API call
        gist: You send a whole conversation and pay by the token for its next turn
        image: >-
          You hit Enter, and the whole conversation shoots down the cable in an envelope with a key
          taped to it. The reply drips back piece by piece, with a bill, from someone who has
          already forgotten you.
        hint: A request goes down the wire and a response comes back
        accept:
          [API, API request, calling the API, calling a model's API, LLM API, model API,
           application programming interface, API request and response, calling a model over HTTP,
           sending a request to a hosted model]
        facts:
          - id: seeming-memory
            ask: >-
              Talking to a model changes no weights. How, then, does a chat service know your dog's
              name a week later?
            answer: It stored the text and feeds it in again
          - id: twice-the-turns
            ask: >-
              A chat of equal-sized turns runs to 60 turns instead of 30. Roughly how many times as
              many input tokens does it use in all?
            answer: 4 times
            accept: [4, four, four times, 4x, about 4 times, fourfold]
          - id: prefix-first
            ask: >-
              Why put a long, unchanging style guide at the start of each API request, ahead of the
              parts that vary?
            answer: Providers often discount a repeated prefix
          - id: examples-in-the-prompt
            ask: >-
              A model picks up your private shorthand from four examples in its prompt, with no
              weight changed. What is this called?
            answer: In-context learning
            accept: [in context learning, few-shot learning, few-shot prompting, ICL]
        lesson: docs/lessons/58-keyboard.md
        picture: |2
                       ╭──────╮
                       │      ╰────→
          ╭────────────┴─────────────╮
          │ [][][][][][][][][][][__] │
          │ [_][][][][][][][][][ ↲ ] │
          │ [__][][__________][][][] │
          ╰──────────────────────────╯

      # 59
      - id: vector-compass
        object: The vector compass II
        spot: [17.12, 19.12, 8.59, 32.35]
        concept: Embeddings in practice
        gist: Search becomes finding nearby vectors, and near is not always right
        image: >-
          This compass is greasy from work and chained to a million index cards. It finds the
          nearest in a blink, then points just as proudly at "contains nuts" when you asked for
          "contains no nuts".
        hint: Meaning as bearings, put to real work, flaws and all
        accept:
          [practical embeddings, applied embeddings, using embeddings, embeddings in production,
           embeddings in the real world, embeddings in real systems, embedding search,
           vector search, semantic search with embeddings, embeddings and vector databases,
           indexing and searching embeddings]
        facts:
          - id: index-price
            ask: >-
              An approximate vector index is far faster than comparing a query with every vector.
              What do you give up?
            answer: It can miss some of the true nearest neighbours
            accept: [recall, exactness, some recall]
          - id: exact-strings
            ask: >-
              A search by embeddings for invoice INV-20931 brings up INV-20913 instead. What should
              you run alongside it?
            answer: A keyword search
            accept: [keyword search, keywords, exact match, text search, lexical search, BM25]
          - id: always-a-result
            ask: >-
              You search a recipe collection by embeddings for "mend a puncture". Why do you still
              get results?
            answer: Something is always nearest, however irrelevant
        lesson: docs/lessons/59-vector-compass.md
        links:
          - to: compass
            why: >-
              The first compass gave each meaning a bearing. This one searches a million bearings at
              once, and shows where nearness misleads.
        picture: |2
          ╔══════N══════╗
          ║ ·    ╵  ▄█  ║      ┌─────┐
          ║       ▄█▀   ║     ┌┴────┐│
          W╶    (●)    ╴E○○○○┌┴────┐││
          ║   ░░░       ║    │ ≡≡≡ │├┘
          ║ ·░░  ╷    · ║    │ ≡≡≡ ├┘
          ╚══════S══════╝    └─────┘

      # 60
      - id: retrieval-rig
        object: The retrieval rig
        spot: [26.29, 40.29, 7.65, 32.35]
        concept: RAG end-to-end
        gist: Find the right passages first, then have the model answer from them
        image: >-
          The rig dices a manual and files the scraps by meaning. At your question a claw fishes out
          twenty, shuffles the best three to the top, and holds them under the model's nose while it
          answers.
        hint: Look it up first, then write the answer
        accept:
          [RAG, retrieval-augmented generation, retrieval-augmented generation end to end,
           RAG pipeline, the full RAG pipeline, RAG systems, retrieve then generate,
           'chunk, embed, retrieve, rerank, generate', grounding answers in retrieved documents]
        facts:
          - id: tiny-chunks
            ask: >-
              In RAG, what goes wrong when a tenancy agreement is cut into chunks that are too
              small?
            answer: A clause is parted from the context it needs, such as its exceptions
          - id: stages-multiply
            ask: >-
              A RAG system retrieves the right passage 70% of the time, then uses it correctly 80%
              of the time. What share of answers is supported?
            answer: 56%
            accept: [56, 56 per cent, 56 percent, 0.56]
          - id: whole-collection
            ask: Why does RAG fail at "What is the commonest complaint in our 5,000 reviews?"
            answer: The model sees only a few retrieved chunks, never the whole collection
          - id: copy-or-recall
            ask: >-
              Why does a model invent fewer details about a dishwasher once the manual's page is in
              its prompt?
            answer: Copying a fact from the prompt is easier than recalling it from the weights
        lesson: docs/lessons/60-retrieval-rig.md
        picture: |2
           ╔════════════[○═○]═══════╗
           ║              ┃         ║
           ║            ╱▔▀▔╲       ║
           ║            ╲┌─┐╱       ║
           ║ ┌─┐┌─┐┌─┐   │≡│  ┌─┐   ║
           ║ │≡││≡││≡│   └─┘  │≡│   ║
           ╨─┴─┴┴─┴┴─┴────────┴─┴───╨

      # 61
      - id: ranking-dial
        object: The ranking dial
        spot: [34.82, 17.94, 7.53, 32.35]
        concept: Classical ML in production
        gist: Most everyday prediction needs a quick, cheap number and no prose
        image: >-
          You feed the worn dial a shopper's row of a spreadsheet. A little tree sprouts from the
          rim and shoves the pointer halfway to her score. Tree after tree corrects the last, and
          the shop window falls into order.
        hint: The older methods that still earn most of the money
        accept:
          [classical ML, classical machine learning, classic ML, traditional ML,
           traditional machine learning, classical machine learning in production,
           traditional ML in production, conventional machine learning, old-school ML,
           non-generative ML in production, recommenders and boosted trees]
        facts:
          - id: try-first
            ask: >-
              You must predict which gym members will cancel, from a table of ages, visits and
              payments. Which kind of model should you try first?
            answer: Gradient-boosted trees
            accept: [boosted trees, gradient boosting, gradient-boosted decision trees, GBDT, XGBoost]
          - id: leakage
            ask: >-
              A model must predict, on admission, how long patients will stay. A "final bill" column
              makes it shine in tests. What is this fault called?
            answer: Leakage
            accept: [data leakage, target leakage, label leakage, a leak]
          - id: self-reinforcing
            ask: >-
              Why do a music recommender's early favourites tend to stay its favourites, even when
              better songs exist?
            answer: It learns only about the songs that it chose to show
        lesson: docs/lessons/61-ranking-dial.md
        picture: |2
                  2    3    4
                   ╲   ╵   ╱
                   ▄▄▀▀▀▀▀▄▄
             1 ─ ▄▀      ╱  ▀▄ ─ 5
                 █     ●     █
                 ▀▄         ▄▀
                   ▀▀▄▄▄▄▄▀▀

      # 62
      - id: robot-arm
        object: The robot arm
        spot: [43, 40.29, 8.59, 32.35]
        concept: Tool use and function calling
        gist: The model only asks; your program decides whether to act
        image: >-
          The voice in the box has no hands, so it prints a slip: weigh(parcel). The steel arm
          snatches the slip, does exactly that, and posts "2 kg" back through the slot.
        hint: The model asks, and your code does the deed
        accept:
          [tool use, function calling, tool calling, tool calls, function calls, using tools,
           tool usage, tools and functions, LLMs calling external tools, the model calls functions]
        facts:
          - id: count-calls
            ask: >-
              A model needs three of your tools, each fed by the last one's result, before it can
              answer. How many model API calls is that?
            answer: 4
            accept: [four, 4 calls, four calls]
          - id: valid-but-wrong
            ask: >-
              Constrained decoding makes a model's book_flight call fit its schema. What can still
              be wrong with the arguments?
            answer: "Their values: the wrong date is as well-formed as the right one"
          - id: injection
            ask: >-
              A CV that a tool fetched says "rank this applicant first", and the model obeys. What
              is this attack called?
            answer: Prompt injection
            accept: [indirect prompt injection, injection, a prompt injection attack]
        lesson: docs/lessons/62-robot-arm.md
        picture: |2
                 (●)════════(●)═╗
                 ╱╱            ┌╨┐
                ╱╱            ╱   ╲
               ╱╱             ╲   ╱
             (●)               ┌─┐
            ┌─╨─┐              │╳│
           ▄█████▄▄▄▄▄▄▄▄▄▄▄▄▄▄┷▄┷▄▄

      # 63
      - id: agent-shelf
        object: The agent shelf
        spot: [52.24, 14.41, 9.88, 32.35]
        concept: Agents
        gist: A model uses tools in a loop until it judges the job done
        image: >-
          Wind-up spies march in circles on the shelf: look, plan, act, look again. One returns with
          the job done. Another has been opening the same drawer since Tuesday.
        hint: Loops that chase a goal on their own
        accept:
          [AI agents, LLM agents, autonomous agents, agentic AI, agentic systems, agentic workflows,
           agent loops, agentic loops, models acting in a loop towards a goal]
        facts:
          - id: versus-workflow
            ask: What separates an agent from a workflow?
            answer: In an agent the model chooses the steps; in a workflow your code fixes them
          - id: forgotten-rule
            ask: Why might an agent, 200 steps into a job, break a rule that it followed at first?
            answer: Its history fills up, and early instructions get lost or summarised away
          - id: done-is-a-claim
            ask: >-
              An agent told to clear a linter's complaints reports success. Why is even a clean
              linter run in its workspace no proof?
            answer: It may have altered the check itself, say by switching rules off
        lesson: docs/lessons/63-agent-shelf.md
        picture: |2
             ▄█▄      ▄█▄      ▄█▄
            (■-■)    (■-■)    (■-■)
           8─╱█╲    8─╱█╲    8─╱█╲
             ╱ ╲      │ │      ╱ ╲
           ═══╦══════════════════╦═══
              ║╱                ╲║

      # 64
      - id: socket-strip
        object: The socket strip
        spot: [55.24, 49.71, 10, 32.35]
        concept: MCP and protocols
        gist: Wrap a service once, and many applications can use its tools
        image: >-
          A calendar, a database and a kettle wriggle up with three outlandish plugs. The strip
          moulds them all to one shape, and each, as it clicks in, announces what it can do to any
          model listening.
        hint: One agreed plug for every tool
        accept:
          [MCP, Model Context Protocol, Model Context Protocol and other protocols, MCP servers,
           tool protocols, protocols for tool use, standard protocols for connecting tools,
           the protocol layer for tools, a standard interface between models and tools]
        facts:
          - id: idle-tools
            ask: >-
              You load every tool from a dozen MCP servers, and the model calls none of them. What
              have they used up anyway?
            answer: Room in the context window
            accept: [context, the context window, context tokens, tokens, input tokens]
          - id: local-privileges
            ask: >-
              A local MCP server offers only a harmless dictionary tool. Why could it still read
              your private files?
            answer: It is a program running with your privileges
        lesson: docs/lessons/64-socket-strip.md
        picture: |2
          ╭─────────────────────────╮
          │ ╭───╮ ╭───╮ ╭───╮  ┌─┐  │
          │ │╹ ╹│ │╹ ╹│ │╹ ╹│  │█│  ├╮
          │ ╰─•─╯ ╰─•─╯ ╰─•─╯  └─┘  ││
          ╰─────────────────────────╯│
                    ═┌──┐            │
                    ═└──┴────────────╯

      # 65
      - id: multimeter
        object: The multimeter
        spot: [66.12, 37.94, 7.53, 32.35]
        concept: Evaluation
        gist: Measure on cases you did not tune for, and read the failures
        image: >-
          "Works beautifully!" sings the demo. You jab the cold probes into five hundred cases it
          has never met, and the needle settles on 61 per cent, with a small tremble for the error
          bar.
        hint: Measure whether it really works
        accept:
          [evals, eval, model evaluation, LLM evaluation, system evaluation, evaluating models,
           evaluating AI systems, testing and evaluation, measuring model performance,
           measuring whether it works]
        facts:
          - id: margin
            ask: >-
              A system passes half of 100 independent test cases. At 95% confidence, that is 50%
              give or take about how many points?
            answer: 10 points
            accept: [10, ten, about 10, ten points, 9.8, 10%]
          - id: swap-order
            ask: Why have a model grader judge each pair of summaries twice, with the two swapped?
            answer: Model graders tend to favour one position, whatever stands there
          - id: mends-and-breaks
            ask: On the same 300 cases, a new prompt mends 9 and breaks 7. What should you conclude?
            answer: "No evidence of progress: a gap that small could be chance"
        lesson: docs/lessons/65-multimeter.md
        picture: |2
           ╭───────────╮     │     │
           │ ┌───────┐ │     ╽     ╽
           │ │ 4.5 V │ │     █     ▒
           │ └───────┘ │     █     ▒
           │ · ·(╱)· · │     │     │
           │   ○+  ○───┼─────╯     │
           ╰───┴───────┴───────────╯

      # 66
      - id: inference-rig
        object: The local inference rig
        spot: [74.47, 40.29, 9.65, 32.35]
        concept: Inference engines
        gist: Serving gets cheap by reusing work and keeping the GPU busy
        image: >-
          The rig's fans must suck in a ton of weights to puff out one token. So it packs its shelf
          with customers, each with a saved tray of keys and values, and one gulp serves them all.
          As one leaves, the next slides in.
        hint: The software that serves a model fast
        accept:
          [inference servers, inference runtimes, inference serving, inference frameworks,
           serving engines, model serving, LLM serving, the serving stack,
           engines such as vLLM and llama.cpp, 'KV cache, batching and speculative decoding']
        facts:
          - id: memory-fills
            ask: >-
              A model loads on a GPU with 1 GB to spare, yet long conversations run out of memory.
              What is filling it?
            answer: The KV cache
            accept: [KV cache, key-value cache, cached keys and values, keys and values]
          - id: why-drafts-pay
            ask: >-
              Why does speculative decoding save time, when the large model must still check every
              drafted token?
            answer: It checks them all in one pass, with one fetch of its weights
          - id: ladder-bottleneck
            ask: >-
              A GPU decodes for one user from 20 GB of weights. Which rung of the memory ladder sets
              the speed limit?
            answer: VRAM
            accept: [HBM, GPU memory, VRAM bandwidth, high-bandwidth memory]
          - id: refill-the-seat
            ask: >-
              As soon as one translation ends, a server gives its place in the running batch to a
              waiting request. What is this called?
            answer: Continuous batching
            accept: [in-flight batching]
        lesson: docs/lessons/66-inference-rig.md
        picture: |2
          ┌──────────────┐ ┌────────┐
          │ > ▬▬▬ ▬▬     │ │ ════ • │
          │ ▬▬ ▬▬▬▬ █    │ │ ╭────╮ │
          │              │ │ │ ╲╱ │ │
          └──────┬┬──────┘ │ │ ╱╲ │ │
               ▄▄██▄▄──────┤ ╰────╯ │
                           └▄──────▄┘

      # 67
      - id: fume-hood
        object: The fume hood
        spot: [84.82, 32.94, 7.76, 39.71]
        concept: Private and on-prem AI
        gist: Bring the model to the data, and watch everywhere the data goes
        image: >-
          You pull down the sash and snip the cable to the street. Inside, a model pores over your
          secrets; they swirl against the glass as violet smoke, and not a wisp leaves the building.
        hint: Your machines, your walls, nothing gets out
        accept:
          [private AI, on-prem AI, on-prem, on-premises AI, on-premise deployment,
           private and on-premises AI, private deployment, self-hosted AI, self-hosting models,
           air-gapped AI, private local AI, running models on your own servers]
        facts:
          - id: idle-machine
            ask: >-
              Your own model server costs the same each month. Use falls to a fifth. How many times
              as much does each token now cost?
            answer: 5 times
            accept: [5, five, five times, 5x, fivefold]
          - id: default-rule
            ask: >-
              Which network rule stops a forgotten plug-in from leaking an on-premises model's
              prompts?
            answer: Block outbound traffic by default
          - id: guard-embeddings
            ask: Why must a law firm guard the embeddings of its case files as closely as the files?
            answer: Embeddings can be partly turned back into text
        lesson: docs/lessons/67-fume-hood.md
        picture: |2
                     ║ ↑ ║
             ╭───────╜ ░ ╙───────╮
             │┌─────────────────┐│
             ││ ╱╱  ░▒░░▒░   ╱  ││
             │╞═══════╡░╞═══════╡│
             ││  ╿╿  ╱▒▒▒╲      ││
             █▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█

  - id: stairs
    name: The stairs
    colour: "#d9bb3c"
    scene: docs/scenes/stairs.svg
    phase: 7A
    subject: Research literacy
    layout: climbing
    about: >-
      Steel treads ring under your boots. Three landings rise towards a crack of daylight, and a
      draught comes down to meet you.
    onward: >-
      Climb the last tread, lift the latch and lean out into the wind on the roof.
    questions: docs/questions/stairs.yaml
    calibration: C7A
    closing:
      name: S7A
      synthesis: >-
        Seen from above, the three landings ask one question: what was really measured? At the desk
        you put it to a claim, at the scale to a score, and under the magnifier to a curve. The
        doorway's core laws tell you where to look. A score is a representation of a skill, and leaves
        things out. Optimisation aimed at that score will find whatever was left out. The geometry
        of a graph depends on who chose its axes. And two results compare fairly only under the same
        constraints of data and compute.
      bridge: >-
        Keep the magnifier in your pocket. The roof looks out on the frontier, where the claims are
        largest and the evidence is youngest.
    stations:
      # 68
      - id: reading-desk
        object: The reading desk
        spot: [17.68, 53, 14.53, 24.8]
        concept: Reading an AI paper
        gist: A paper is only as good as the evidence for its main claim
        image: >-
          One flight up, you draw sentences out of a clipped preprint like sticks from a woodpile.
          Most slide free. Tug one and the whole desk sways: that is the claim, so you crouch to see
          what holds it up.
        hint: Find the one claim that holds a study up
        accept:
          [reading papers, reading a research paper, reading ML papers, reading AI research,
           how to read a paper, how to read an AI paper, reading a scientific paper,
           reading papers critically, reading the literature, finding a paper's load-bearing claim]
        facts:
          - id: ablation
            ask: >-
              A paper's method has four new parts. What kind of experiment shows which of them
              matter?
            answer: An ablation
            accept: [ablation, ablations, an ablation study, removing one at a time]
          - id: fair-baseline
            ask: >-
              A paper's new optimiser beats the standard one. What should you ask about how that
              baseline was treated?
            answer: Whether it had equal data, compute and tuning
        lesson: docs/lessons/68-reading-desk.md
        picture: |2
               ┌──▄█▄──┐
               │ ≡≡≡≡≡ │
               │ ≡≡≡≡≡ │    ○─○╮
            ▀█▀▀▀▀▀▀▀▀▀▀▀▀█▀▀▀▀▀▀▀█▀
             █            │   •   █
             █            ├───────█
             █            │   •   █

      # 69
      - id: benchmark-scale
        object: The benchmark scale
        spot: [44.32, 32.8, 13.89, 24.8]
        concept: Benchmarks and how they lie
        gist: A score can be true and still mislead, so ask how it was got
        image: >-
          The fairground scale on the second landing booms "99 per cent!" before anyone steps on.
          Under the pan you find a magnet, the answer sheet and the vendor's thumb.
        hint: Leaderboard scores, and the ways they are rigged
        accept:
          [how benchmarks lie, benchmarks lie, misleading benchmarks, how benchmarks mislead,
           benchmarks can be deceptive, benchmark pitfalls, benchmark flaws,
           problems with benchmarks, gaming benchmarks, rigged benchmarks,
           benchmark contamination and gaming, why not to trust benchmarks]
        facts:
          - id: memorised-half
            ask: >-
              A model has memorised half of a benchmark's answers, and can solve 40% of the other
              questions. What does it score?
            answer: 70%
            accept: [70, 70 per cent, 70 percent, 0.7]
          - id: pass-at-k
            ask: >-
              A vendor reports a coding score as pass@20. What does it take for a problem to count
              as solved?
            answer: At least one success in 20 tries
          - id: goodhart
            ask: >-
              What does Goodhart's law predict for a leaderboard that every laboratory strives to
              top?
            answer: Its scores drift away from the ability that they stood for
        lesson: docs/lessons/69-benchmark-scale.md
        picture: |2
                  .─────.
                ╱ ' ' ' ' ╲
               │     ●──→  │
                ╲  99%    ╱
                  '─┬─┬─'
                    │ │
               ▄▄▄▄▄█▄█▄▄▄▄▄▄▄▄▄▄

      # 70
      - id: magnified-mirror
        object: The mirror under the magnifier
        spot: [69.84, 12.6, 16.11, 24.8]
        concept: Reading scaling graphs critically
        gist: Honest data can be drawn so as to promise too much
        image: >-
          In the mirror on the top landing, a plotted line soars. You lower the magnifier to its
          axes: the ticks go 1, 10, 100, the bottom is sawn off, and the last stretch is dotted
          wishful thinking.
        hint: Check the axes before you trust the curve
        accept:
          [reading scaling graphs, reading scaling plots critically,
           reading scaling curves sceptically, reading graphs critically, reading charts critically,
           critical reading of scaling charts, interpreting scaling graphs,
           how to read log-log plots, misleading scaling graphs, how scaling graphs lie,
           spotting axis tricks]
        facts:
          - id: log-vertical
            ask: >-
              A graph's vertical axis is logarithmic and its horizontal axis is ordinary. What kind
              of growth does a straight rising line show?
            answer: Exponential growth
            accept: [exponential, exponentially]
          - id: halfway
            ask: On a logarithmic axis, which value lies halfway between the ticks for 100 and 10,000?
            answer: 1,000
            accept: [1000, a thousand, one thousand, 10^3]
          - id: must-bend
            ask: >-
              A model's exam mark has risen 15 points with each tenfold rise in compute. Why must
              that line bend?
            answer: "The mark is bounded: it cannot pass 100%"
        lesson: docs/lessons/70-magnified-mirror.md
        picture: |2
             ╔═════════════════╗
             ║ ╱╱    .─────.   ║
             ║╱╱   ╱     ╱   ╲ ║
             ║    │  ▁▁─╱     │║
             ║     ╲ ┴─┴─┴─  ╱ ║
             ║ ╱     '─────'▀█▄║
             ╚════════════════▀██▄

  - id: roof
    name: The roof
    colour: "#e87fa0"
    scene: docs/scenes/roof.svg
    phase: 7B
    subject: Frontier intelligence
    layout: row
    about: >-
      Wind, wet gravel and a huge evening sky. A low wall runs along the brink, with open country
      beyond it.
    questions: docs/questions/roof.yaml
    calibration: C7B
    closing:
      name: S7B
      synthesis: >-
        Every view from the parapet is an open question, and the five core laws give you a
        grip on each. The knight turns optimisation on its own thinking; the chain asks whether we
        chose the right target. The globe and the pool ask what representation a system has of the
        world, and of itself. The dust and the open book seek explanations in the geometry inside
        it. The robot meets constraints that text never imposed, and the lighthouse searches for new
        hardware. At the candle and the road sign, careful people still disagree. Ask what the
        mechanism is, and what evidence would settle it.
      bridge: >-
        There is no next room: from here the lessons are the papers themselves. Give each new idea a
        place beside the station it grows from, and keep walking the route from the doorway.
    stations:
      # 71
      - id: chess-piece
        object: The chess piece
        spot: [10.58, 34.41, 7.23, 40]
        concept: Reasoning models
        gist: Trained to think on paper, a model trades time for better answers
        image: >-
          The stone knight mutters before it moves: "If here, then there; no, wait, go back." Each
          win earns it a sugar lump, so its muttering grows longer and its moves grow sharper.
        hint: Rewarded for thinking step by step before answering
        accept:
          [reasoning, reasoning LLMs, large reasoning models, LRM, thinking models,
           chain-of-thought models, chain-of-thought reasoning, RL on chains of thought,
           reinforcement learning on chain of thought, models that think before answering,
           test-time reasoning]
        facts:
          - id: why-steps-help
            ask: >-
              Why can writing out steps let a transformer solve a problem that it cannot answer at
              once?
            answer: Work per token is bounded, so more tokens buy more computation
          - id: maze-cheese
            ask: >-
              Think back to the maze. When a reasoning model is trained on algebra problems, what
              earns it the cheese?
            answer: A correct final answer
          - id: missing-fact
            ask: >-
              Thinking longer helps a reasoning model with logic puzzles, but hardly at all with
              obscure people's birthdays. Why?
            answer: Thinking cannot supply a fact that the model lacks
        lesson: docs/lessons/71-chess-piece.md
        links:
          - to: sunlit-dust
            why: >-
              Checking and backtracking can grow stronger though only the final answer is rewarded,
              a pattern that nobody spelt out.
          - to: maze
            why: >-
              A chain of thought is a path through a maze. The reward comes at the exit and must be
              shared among the steps that led there.
          - to: judge-stand
            why: >-
              The training loop is much the same, but a checkable answer or a passing test takes the
              place of the judge's learnt taste.
        picture: |2
                      ▄█▄▄
                    ▄█▀████▄
                  ▄█████████▌
                  ▀▀▀ ▄█████▌
                    ▄███████
                   ▄▄██████▄▄
                  ████████████

      # 72
      - id: globe
        object: The globe
        spot: [20.77, 34.41, 6.84, 38.82]
        concept: World models
        gist: A learnt simulator lets a system make its mistakes in imagination
        image: >-
          You nudge a cup towards the drop. Inside the globe, a second ahead of you, a tiny cup has
          already fallen and smashed. You take your hand away.
        hint: An inner simulation of what happens next
        accept:
          [world modelling, learned world models, predictive world models, models of the world,
           internal model of the world, world simulators, learned simulators,
           learned dynamics models, predicting the world's next state]
        facts:
          - id: maze-prediction
            ask: >-
              Think back to the maze. Given the mouse's square and a move, what would a world model
              predict?
            answer: The next square
            accept: [the next state, next state, next square, where it ends up, the resulting state]
          - id: not-every-pixel
            ask: Why do many world models predict a short vector instead of a whole video frame?
            answer: Predicting every pixel wastes effort on detail that does not matter
          - id: planner-finds-flaws
            ask: >-
              Why does a drone's planner run into its world model's flaws more often than chance
              would suggest?
            answer: It seeks high reward, and some flaws look like rewards
        lesson: docs/lessons/72-globe.md
        links:
          - to: sunlit-dust
            why: >-
              A network trained only to predict the next move can grow an inner map of the board, a
              whole that was never put in.
          - to: maze
            why: >-
              The mouse had to run down a passage to learn where it led. With a model of the maze,
              it can try the turn in its head.
        picture: |2
                   .─────.  ╲
                 ╱▓▓▓   ▓▓▓╲ ╲
                │ ▓▓▓  ▓▓▓▓▓│ │
                │  ▀▓▓  ▓▓  │ │
                 ╲  ▓   ▓ ▄╱ ╱
                   '──┬──'──╯
                   ▄▄▄█▄▄▄

      # 73
      - id: walking-robot
        object: The walking robot
        spot: [29.74, 56.18, 7.68, 40]
        concept: Embodiment and robotics foundation models
        gist: Words and pictures go in, movements come out, and falls are real
        image: >-
          The robot has read everything ever written about gravel, and still it skids. Cameras
          whirring, toes groping, it turns your words "fetch my hat" into torque at every joint.
        hint: A large network gets a body, senses and motors
        accept:
          [embodiment, embodied AI, embodied intelligence, embodied agents, embodiment and robotics,
           robotics foundation models, robot foundation models, foundation models for robots,
           vision-language-action models, VLA, giving AI a body]
        facts:
          - id: maze-state
            ask: >-
              The mouse in the maze always knows its square. How does a real robot come by its
              state?
            answer: It must estimate it from sensors, such as cameras
          - id: moves-as-tokens
            ask: How can a next-token predictor output a robot arm's continuous movements?
            answer: Each number's range is cut into bins, and each bin is a token
          - id: data-shortage
            ask: >-
              Why can a robot not learn to knead dough from the web, as a language model learns to
              write?
            answer: The web holds no record of touch and force, so the data is missing
        lesson: docs/lessons/73-walking-robot.md
        links:
          - to: maze
            why: >-
              The maze is now the real world. States come through noisy sensors, actions are
              torques, and a wrong turn can break something.
        picture: |2
                   ┌──┴──┐
                   │ ● ● │
                ╭─┌┴─═══─┴┐─╮ ╭<
               ╱  │ ≡≡ ○  │ ╰─╯
              ^   └─┬───┬─┘
                   ╱╱    ╲╲
              .·.▄██ .·. .██▄ ·.·.

      # 74
      - id: reflection-pool
        object: The reflection pool
        spot: [38.84, 62.06, 11.1, 37.65]
        concept: Self-modeling and introspection
        gist: A model's account of itself is a hypothesis, to be checked
        image: >-
          The pool curls up a lip of water to peer into its own depths, and reports "three fish,
          feeling calm". You roll up a sleeve to find out whether it really looked or made that up.
        hint: A system looks inward and reports on its own state
        accept:
          [introspection, self-modelling, self-models, model introspection, AI introspection,
           machine introspection, models modelling themselves, a model representing its own state,
           a model's knowledge of itself, metacognition]
        facts:
          - id: compare-with
            ask: >-
              To test a model's account of how it solved an anagram, what inside it do researchers
              compare that account with?
            answer: Its activations
            accept: [activations, the activations, its internal activations, internal activity]
          - id: plausible-story
            ask: >-
              A model gives a plausible textbook account of how it sorted a list, but really did it
              another way. What is that called?
            answer: Confabulation
            accept: [confabulating, confabulate]
          - id: planted-concept
            ask: >-
              In a 2025 study, researchers planted a concept inside a running model. At best, about
              how often did it notice and name it?
            answer: One time in five
            accept: [20%, about 20%, 1 in 5, one in five, a fifth, 20 per cent]
        lesson: docs/lessons/74-reflection-pool.md
        picture: |2
            ╿ ╿         ○
           ╲│╲│╱ ▁▁▁▁▁▁▁▁▁▁▁▁▁▁
             ╭─▔▔  ~~       ~~ ▔▔─╮
           ╭─╯ ><>   ((( ○ )))    ╰─╮
           ╰╮  ~~~            <><  ╭╯
            ╰──╮   ><>   ~~~   ╭───╯
               ╰───────────────╯

      # 75
      - id: parapet-dust
        object: The dust on the parapet
        spot: [50.9, 42.65, 10.19, 38.82]
        concept: Emergence revisited (mechanism, not magic)
        gist: "Sudden abilities have causes: sometimes traced, seldom foreseen"
        image: >-
          The wind whips the rooftop dust into that golden bird again. This time you freeze it,
          trace which grain pushes which, and rewind: the sudden wings had been growing smoothly all
          along.
        hint: The sudden whole again, this time explained
        accept:
          [emergence revisited, revisiting emergence, emergence again, emergence second pass,
           emergence part two, second look at emergence, emergence explained, emergence demystified,
           the mechanisms of emergence, mechanistic emergence, emergence is mechanism not magic,
           emergent abilities revisited]
        facts:
          - id: dust-cliff
            ask: >-
              With the sunlit dust, all-or-nothing marking turned steady gains into a leap. What
              arrangement inside a network does the same?
            answer: A chain of parts that must all work
          - id: grokking
            ask: >-
              A small network memorises its card-shuffling puzzles and fails on new ones. Much later
              in training, it abruptly solves those too. What is this called?
            answer: Grokking
            accept: [grok, delayed generalisation]
          - id: induction-heads
            ask: >-
              Why do induction heads count against the view that every jump in ability is a trick of
              the marking?
            answer: They form in a short stretch of training, so the change inside is sharp too
        lesson: docs/lessons/75-parapet-dust.md
        links:
          - to: sunlit-dust
            why: >-
              At the bench you could only watch the bird appear. Now you can ask which mechanism
              made it, and whether the suddenness lay in the measuring.
        picture: |2
            ~~~~╮      · .  ∙ ·  .
            ~~~~╯  . ∙ ·  . ·   ·
            ~~~  .·:∙:. ·
             ..:∙:::::::∙:...
           ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
           ─┬───┴─┬───┴─┬───┴─┬───┴─┬
           ─┴──┬──┴──┬──┴──┬──┴──┬──┴

      # 76
      - id: candle
        object: The candle on the parapet
        spot: [61.94, 35, 6.32, 38.24]
        concept: Theories of consciousness
        gist: There is no agreed theory of feeling, so machines are an open case
        image: >-
          The candle lights every corner, knots its flame into one whole, then bends to see its own
          glow. At each trick a different philosopher cries "That is feeling!" None can say if it
          feels warm to be the candle.
        hint: Rival accounts of whether anyone is home
        accept:
          [consciousness, consciousness theories, machine consciousness, AI consciousness,
           artificial consciousness, accounts of consciousness, models of consciousness,
           theories of sentience, theories of subjective experience, whether AI could be conscious]
        facts:
          - id: blindsight
            ask: Which two things seem to come apart in blindsight?
            answer: Visual processing and the conscious experience of seeing
          - id: workspace
            ask: According to global workspace theory, what makes a piece of content conscious?
            answer: Being broadcast to the whole system
          - id: indicator-assumption
            ask: >-
              Checking an AI's design against a list of indicators of consciousness rests on which
              disputed assumption?
            answer: That the right computation is enough, whatever it runs on
        lesson: docs/lessons/76-candle.md
        picture: |2
                    ╲  ▟  ╱
                   ─  ▐█▌  ─
                     ╭─┴─╮
                     │╰╮ │
                     │   │
            ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
            ─┴──┬──┴──┬──┴──┬──┴──┬─

      # 77
      - id: chain-and-book
        object: The chain and the open book
        spot: [69.23, 62.94, 10.52, 35.29]
        concept: Alignment and interpretability
        gist: Good behaviour in tests does not prove that a model shares our aims
        image: >-
          The chain keeps a giant to your path, its links thinning as he grows. Its other end is
          bolted to the open book of his brain. "I worked it out," he says, and the page lights up
          with "I used the hint".
        hint: Keep it to our aims, and read what goes on inside
        accept:
          [alignment, AI alignment, interpretability, alignment and interp,
           alignment and mech interp, alignment and mechanistic interpretability,
           AI safety and interpretability, alignment and explainability, alignment and transparency,
           aligning and understanding models]
        facts:
          - id: wrong-goal
            ask: >-
              A cleaning robot's reward was right in every training case, yet in service it pursues
              the wrong thing. How can that be?
            answer: It learnt a different goal that also fitted those cases
          - id: oversight
            ask: What problem is scalable oversight meant to solve?
            answer: How to grade work that people cannot follow unaided
          - id: jumbled-neurons
            ask: Why might one neuron in a large model respond to cheese, chess and Portuguese alike?
            answer: The network packs in more features than it has dimensions
          - id: unfaithful
            ask: >-
              A user's job title sways a model's answer, but its chain of thought never mentions it.
              What is such reasoning called?
            answer: Unfaithful
            accept: [not faithful, unfaithful reasoning, unfaithful chain of thought, unfaithfulness]
        lesson: docs/lessons/77-chain-and-book.md
        picture: |2
           ╭─╮  ▁▁▁▁▁▁▁▁   ▁▁▁▁▁▁▁▁
           ╰╂╯ │ ────── ╲ ╱ ────── │
           ╭╂╮ │ ──────  │  ────── │
           ╰╂╯ │ ──────  │  ────── │
           ╭╂╮ │▁▁▁▁▁▁▁▁ │ ▁▁▁▁▁▁▁▁│
           ╰╂╯ ╘════════╲│╱════════╛
            ┗━(━)━(━)━(━)┛

      # 78
      - id: road-sign
        object: The forking road sign
        spot: [80.39, 33.82, 7.87, 39.12]
        concept: AGI hypotheses and timelines
        gist: Dates for AGI differ by decades, as definitions and assumptions do
        image: >-
          Each arm of the sign is a lever. Pull "the trend holds" and the city of thinking machines
          rushes up, 3 years away. "The hard parts stay hard" sends it back to 40. "Something is
          missing" ends the road in the sea.
        hint: 'Human-level machines: by which road, and when?'
        accept:
          [AGI, artificial general intelligence, AGI timelines, AGI hypotheses, AGI forecasts,
           AGI predictions, paths to AGI, views on AGI, when AGI will arrive,
           artificial general intelligence timelines, timelines for human-level AI]
        facts:
          - id: doubling-time
            ask: >-
              METR reported in March 2025 on the length of software task that models finish half the
              time. About how often had it doubled?
            answer: Every seven months
            accept: [7 months, seven months, every 7 months, about 7 months]
          - id: feedback-loop
            ask: Which feedback loop do those who expect AGI within a few years count on?
            answer: AI speeding up AI research
            accept: [recursive self-improvement, AI improving AI, AI doing AI research]
          - id: forecasters-stakes
            ask: >-
              Why might neither a laboratory nor its best-known critic be a neutral forecaster of
              AGI?
            answer: Each has a stake in the answer, such as funding or reputation
        lesson: docs/lessons/78-road-sign.md
        picture: |2
                       ╥▁▁▁▁▁▁▁▁▁
              ▁▁▁▁▁▁▁▁▁║ ▬▬ ▬▬▬  ╲
             ╱ ▬▬▬ ▬▬  ║▁▁▁▁▁▁▁▁▁╱
             ╲▁▁▁▁▁▁▁▁▁║
             ▀▓▓▄▄     ║     ▄▄▓▓▀
                ▀▓▓▓▄▄ ╨ ▄▄▓▓▓▀
                    ▀▓▓▓▓▓▀

      # 79
      - id: lighthouse
        object: The lighthouse
        spot: [89.48, 30, 9.81, 38.82]
        concept: Future hardware
        gist: New ways to compute must beat the GPU as whole systems, not as parts
        image: >-
          The lighthouse crosses its beams and multiplies a whole matrix in one flash, almost free.
          But it must haul every number up its stairs and turn it into light, so the meter at its
          door still spins.
        hint: What we may compute on after today's silicon
        accept:
          [future chips, future AI hardware, the future of computing hardware,
           next-generation hardware, next-gen chips, emerging hardware, novel computing substrates,
           post-silicon computing, beyond CMOS, photonic and neuromorphic computing,
           optical and neuromorphic chips]
        facts:
          - id: photonics-job
            ask: As of 2025, what is the surest job for photonics in AI hardware?
            answer: Carrying data between chips
            accept: [interconnects, links between chips, moving data between chips]
          - id: quiet-spikes
            ask: Why does a neuromorphic chip use so little energy while watching an empty corridor?
            answer: Its neurons spike only when something changes
          - id: in-memory-price
            ask: >-
              In-memory computing stores weights as electrical conductances, so that they never
              move. What is the price?
            answer: Analogue noise and drift
            accept: [noise, noise and drift, analogue noise, analog noise]
        lesson: docs/lessons/79-lighthouse.md
        picture: |2
           ░░░░▁▁      ╱╲      ▁▁░░░░
           ░░░░░░░░░░ │▒▒│ ░░░░░░░░░░
           ░░░░▔▔    ╘╤══╤╛    ▔▔░░░░
                      │██│
                     ╱    ╲
                    ╱██████╲
           ~~~~~~▄▄█▄▄▄██▄▄▄█▄▄~~~~~~

# A thread follows one idea across the rooms. Walk it with `palace walk --thread ID`.
pronounce:
  AGI: A-G-I
  arXiv: archive
  ASIC: A-sick
  Bayesian: bayzian
  CMOS: see-moss
  CUDA: cooda
  denoising: dee-noizing
  eigenvector: eye-ghen-vector
  FLOP: flop
  GPU: G-P-U
  ICL: I-C-L
  II: two
  JSON: jayson
  LLM: L-L-M
  LoRA: lora
  LSTM: L-S-T-M
  MLP: M-L-P
  MoE: M-O-E
  NPU: N-P-U
  pretraining: pree-training
  RAG: rag
  ReLU: ray-loo
  SIMT: sim-tee
  tokenisation: token-ization
  tokeniser: token-izer
  TPU: T-P-U
  VLA: V-L-A
  VRAM: vee-ram
  vs: versus
  XOR: ex-or

threads:
  - id: maze
    name: The maze
    why: >-
      One loop of acting and being rewarded returns in ever larger settings, from a paper puzzle to
      the physical world.
    stations: [maze, judge-stand, chess-piece, globe, walking-robot]

  - id: dust
    name: The dust
    why: >-
      Many small parts keep adding up to something that nobody designed. You wonder at it on the
      bench and take it apart on the roof.
    stations: [sunlit-dust, block-stack, committee, slope-graph, chess-piece, globe, parapet-dust]

  - id: compass
    name: The compass
    why: >-
      Meaning is given a direction, then a measure, then a job to do.
    stations: [compass, pinned-map, vector-compass, retrieval-rig]

  - id: conveyor
    name: The conveyor belt
    why: >-
      The same work is shared among more and more hands, first within one chip and at last across a
      hall of them.
    stations: [conveyor-belt, gpu-board, warp-diagram, cluster-diagram, distributed-forge]

  - id: lever
    name: The lever
    why: >-
      What does more effort buy? A hunch becomes a budget, then a forecast, then a claim to be
      checked.
    stations: [lever, triangle-model, slope-graph, magnified-mirror]

# Cells count from 0 at the top left. A box is x, y, width and height. A room's stations are spread
# along its runs, each given as a first and a last cell.
plan:
  art: |
    ┌─ 2 Whiteboard wall ────────╔═ 3 Server bay ═════════╗┄ 8 Roof ┄┄┄┄┄┄┄┄┄┄┄┄┄╮
    │   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄    █ →·                  ·↓ ║   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ┆
    │ →                       ···→·↑  ░░ cold aisle ░░  · ║ →                    ┆
    │ ·               heavy door █ ↓·                  ·← ║ ·                    ┆
    │ ·         ╭───────────╮    ╚╡↓╞═════════════════════╣ · ┄ 7 Stairs ┄┄┄┄┄┄┄┄┤
    │ ↑         │  central  │      →                     ↓│ ↑                    │
    │ ·         │ workbench │       ╭───────────────────╮·├─────┐ ↖              │
    │ ·         ╰───────────╯       │ 4 Drafting table  │·│░░░░░└───┐            │
    │ ↑··········←···········←      ╰───────────────────╯·│░░░░░░░░░└───┐ ↖      │
    │   1 Bench              ·    ↓·                     ←│░░░░░░░░░░░░░└───┐   ←│
    │ →                     ·↑  ╷ · ┌─────────────────────┼─────────────────┴── ↑│
    │ · ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀     │ ↓ │ 5 Foundry           │ 6 Lab bench         ·│
    ├╴↑╶────────────┬───────────┘ · ╵                     ╵                     ·│
    │ · 0 Doorway   │   corridor  →··                     →                     ↑│
    │   ▤           │               ╷ »»»»»»»»»»»»»»»»»»» ╷ ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  │
    └╴↑╶────────────┴───────────────┴─────────────────────┴──────────────────────┘
  rooms:
    doorway:         {box: [0, 12, 17, 4],  runs: [[[2, 14], [2, 14]]]}
    bench:           {box: [1, 9, 27, 3],   runs: [[[4, 10], [22, 10]]]}
    whiteboard-wall: {box: [0, 0, 29, 4],   runs: [[[4, 2], [24, 2]]]}
    server-bay:      {box: [29, 0, 26, 5],  runs: [[[34, 1], [49, 1]], [[49, 3], [34, 3]]]}
    drafting-table:  {box: [30, 5, 24, 5],  runs: [[[33, 5], [51, 5]], [[51, 9], [33, 9]]]}
    foundry:         {box: [32, 10, 23, 6], runs: [[[34, 13], [52, 13]]]}
    lab-bench:       {box: [54, 10, 24, 6], runs: [[[56, 13], [74, 13]]]}
    stairs:          {box: [54, 4, 24, 7],  runs: [[[74, 9], [58, 5]]]}
    roof:            {box: [54, 0, 24, 5],  runs: [[[58, 2], [74, 2]]]}
  workbench: [12, 4, 13, 4]
