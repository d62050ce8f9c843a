version: 1
entities:
  - components:
      Diary:
        digest: 6765412698919284165
      North.Gate:
        toll: 1
      South.Gate:
        toll: 2
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 90
        holes: 0
        open: false
  - components:
      Purse:
        coins: 59
        holes: 0
        open: true
  - components:
      Purse:
        coins: 25
        holes: 0
        open: true
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 66
        holes: 0
        open: true
  - components: {}
  - components: {}
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 101
        holes: 0
        open: false
  - components: {}
  - components:
      Purse:
        coins: 89
        holes: 0
        open: true
  - components:
      Purse:
        coins: 63
        holes: 0
        open: true
  - components:
      Purse:
        coins: 77
        holes: 0
        open: true
  - components:
      Purse:
        coins: 61
        holes: 0
        open: true
  - components:
      Purse:
        coins: 23
        holes: 0
        open: true
  - components: {}
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 15
        holes: 0
        open: true
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 96
        holes: 0
        open: false
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 57
        holes: 0
        open: true
  - components:
      Purse:
        coins: 61
        holes: 0
        open: false
  - components: {}
  - name: "entity-1"
    components:
      Purse:
        coins: 9223372036854774807
        holes: -1
        open: true
  - components:
      Stall:
        name: "stall 31"
        address:
          place:
            x: 0.1
            "y": -0.1
          row: "ß"
          annex:
            x: 3.4028235E38
            "y": 4.9E-324
        speciality:
          tag: "no"
          value:
            - "TEA"
            - "SALT"
        stock:
          SILK: 1152921504606846976
          TEA: 31
        debtors:
          ? ""
          : []
          Ada:
            - "entity-1"
        offer:
          Swap:
            with: "entity-1"
            terms:
              - Buy:
                  ware: "SILK"
                  amount: 2
              - Swap:
                  with: "(dead)"
                  terms: []
        sign:
          List:
            - Map:
                -   - Character: "k"
                    - Float: 1.5
            - Set:
                - Byte: 1
            - Boolean: true
            - Ware: "TEA"
            - Place:
                x: 1.0
                "y": 2.0
            - Entity: "entity-1"
        rumour:
          text: "third"
          heardFrom:
            text: "second"
            heardFrom:
              text: ""
              heardFrom: null
      DespawnOnExit:
        state: "Hours.OPEN"
    children:
      - components:
          Porter: {}
        children:
          - components: {}
      - components:
          Porter: {}
        children:
          - components: {}
      - components:
          Porter: {}
        children:
          - components:
              Purse:
                coins: 5
                holes: 2
                open: true
  - components:
      Purse:
        coins: 65
        holes: 0
        open: false
  - components:
      Purse:
        coins: 50
        holes: 0
        open: true
  - components:
      Purse:
        coins: 65
        holes: 0
        open: false
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 59
        holes: 0
        open: false
  - components:
      Purse:
        coins: 37
        holes: 0
        open: false
  - components:
      Purse:
        coins: 32
        holes: 0
        open: false
  - components: {}
  - components: {}
  - components: {}
  - components:
      Purse:
        coins: 39
        holes: 0
        open: false
  - components:
      Purse:
        coins: 21
        holes: 0
        open: false
  - components:
      Purse:
        coins: 50
        holes: 0
        open: false
  - components:
      Purse:
        coins: 43
        holes: 0
        open: false
  - components:
      Purse:
        coins: 1
        holes: 0
        open: true
  - components:
      Purse:
        coins: 7
        holes: 0
        open: false
