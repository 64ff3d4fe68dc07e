// Each drawing as SVG elements on a 48 × 48 grid. The value is plain JSON, which art.py reads too.
export const DRAWINGS = {
  "bananas": [
    "<path d='M31 9C30 22 18 28 5 25c5 11 27 10 29-15z' fill='#ffc93c'/>",
    "<path d='M32 9c4 14-5 26-19 30 12 7 30-6 22-30z' fill='#ffc93c'/>",
    "<path d='M34 9c7 10 6 24-2 34 13-3 17-23 4-35z' fill='#ffc93c'/>",
    "<rect x='30' y='3' width='7' height='7' rx='2' fill='#4c9a4a'/>"
  ],
  "coffee": [
    "<path d='M23 22C21 9 12 5 3 7c1 11 9 17 20 15z' fill='#4c9a4a'/>",
    "<path d='M25 22c2-13 11-17 20-15-1 11-9 17-20 15z' fill='#4c9a4a'/>",
    "<path d='M24 8v20M10 12l13 10M38 12 25 22' fill='none'/>",
    "<circle cx='16' cy='30' r='6.5' fill='#d6453d'/>",
    "<circle cx='32' cy='30' r='6.5' fill='#d6453d'/>",
    "<circle cx='24' cy='38' r='6.5' fill='#a82b2b'/>"
  ],
  "cotton": [
    "<path d='M24 34v12' fill='none'/>",
    "<path d='M13 31a8 8 0 1 1 2-16 9 9 0 1 1 18 0 8 8 0 1 1 2 16z' fill='#fff'/>",
    "<path d='M24 39 8 30l11-1 5-9 5 9 11-1z' fill='#8a5a32'/>"
  ],
  "cattle": [
    "<path d='M15 14C9 13 7 8 8 4c3 4 6 5 11 6M33 14c6-1 8-6 7-10-3 4-6 5-11 6' fill='#fff6e3'/>",
    "<ellipse cx='8' cy='20' rx='6' ry='3.5' fill='#8a5a32'/>",
    "<ellipse cx='40' cy='20' rx='6' ry='3.5' fill='#8a5a32'/>",
    "<path d='M13 17c0-10 22-10 22 0l-2 18H15z' fill='#b9783f'/>",
    "<path d='M21 10h6l-1 18h-4z' fill='#fff6e3'/>",
    "<ellipse cx='24' cy='36' rx='11' ry='8' fill='#f2b8a8'/>",
    "<circle cx='18' cy='21' r='1' fill='#3a2a1c'/>",
    "<circle cx='30' cy='21' r='1' fill='#3a2a1c'/>",
    "<circle cx='20' cy='36' r='1' fill='#3a2a1c'/>",
    "<circle cx='28' cy='36' r='1' fill='#3a2a1c'/>"
  ],
  "mixed": [
    "<ellipse cx='18' cy='19' rx='7' ry='16' fill='#ffc93c'/>",
    "<path d='M12 13h12M11 20h14M18 3v27' fill='none'/>",
    "<path d='M18 44C7 40 4 29 4 19c8 4 13 12 14 25z' fill='#4c9a4a'/>",
    "<path d='M18 44c0-12 5-21 13-25 1 12-2 21-13 25z' fill='#4c9a4a'/>",
    "<ellipse cx='35' cy='37' rx='10' ry='7.5' fill='#b98a62'/>",
    "<circle cx='32' cy='35' r='0.5' fill='#3a2a1c'/>",
    "<circle cx='39' cy='37' r='0.5' fill='#3a2a1c'/>",
    "<circle cx='34' cy='40' r='0.5' fill='#3a2a1c'/>"
  ],
  "guinea-pigs": [
    "<path d='M4 30c0-17 24-21 33-11 6 3 9 9 7 13-3 8-40 11-40-2z' fill='#fff6e3'/>",
    "<path d='M14 17c5-3 11-3 15-2-4 7-4 15-1 23H16c-4-7-4-14-2-21z' fill='#c8643c'/>",
    "<ellipse cx='32' cy='19' rx='3' ry='4' fill='#f2b8a8'/>",
    "<circle cx='38' cy='26' r='1' fill='#3a2a1c'/>",
    "<path d='M13 38v3h4M32 38v3h4' fill='none'/>"
  ],
  "chickens": [
    "<path d='M30 9c-1-7 9-7 8 0z' fill='#d6453d'/>",
    "<path d='M39 12l7 3-7 3z' fill='#ffc93c'/>",
    "<path d='M4 13c6 1 8 9 15 9 6 0 7-2 8-8 2-8 13-7 13 2 2 14-4 22-17 22S5 26 4 13z' fill='#fff6e3'/>",
    "<path d='M15 27c4 6 11 6 14 0M20 38v6h4M28 38v6h4' fill='none'/>",
    "<circle cx='35' cy='14' r='0.8' fill='#3a2a1c'/>"
  ],
  "field": [
    "<path d='M3 40 12 12h24l9 28z' fill='#b98a62'/>",
    "<path d='M14 40l4-28M24 40V12M34 40l-4-28' fill='none'/>"
  ],
  "dry": [
    "<path d='M24 2v7M24 39v7M2 24h7M39 24h7M8 8l5 5M35 35l5 5M8 40l5-5M35 13l5-5' fill='none'/>",
    "<circle cx='24' cy='24' r='11' fill='#ffc93c'/>"
  ],
  "normal": [
    "<circle cx='33' cy='15' r='11' fill='#ffc93c'/>",
    "<g transform='translate(-2 9)'><path d='M13 30a8 8 0 0 1 0-16 11 11 0 0 1 21-1 8.5 8.5 0 0 1 1 17z' fill='#fff'/></g>"
  ],
  "humid": [
    "<path d='M13 30a8 8 0 0 1 0-16 11 11 0 0 1 21-1 8.5 8.5 0 0 1 1 17z' fill='#c4d3e0'/>",
    "<path d='M14 34c-6 10 6 10 0 0z' fill='#5ab0e0'/>",
    "<path d='M24 34c-6 10 6 10 0 0z' fill='#5ab0e0'/>",
    "<path d='M34 34c-6 10 6 10 0 0z' fill='#5ab0e0'/>"
  ],
  "football": [
    "<circle cx='24' cy='24' r='18' fill='#fff'/>",
    "<path d='M24 16l8 6-3 9H19l-3-9z' fill='#3a2a1c'/>",
    "<path d='M24 16V6M32 22l9-4M29 31l6 7M19 31l-6 7M16 22l-9-4' fill='none'/>"
  ],
  "registry": [
    "<rect x='9' y='4' width='28' height='38' rx='2' fill='#fff'/>",
    "<path d='M15 12h16M15 19h16M15 26h8' fill='none'/>",
    "<path d='M29 37l-2 9 6-3 6 3-2-9' fill='#d6453d'/>",
    "<circle cx='33' cy='33' r='7' fill='#ffc93c'/>"
  ],
  "hospital": [
    "<rect x='5' y='9' width='38' height='34' rx='2' fill='#fff6e3'/>",
    "<path d='M21 13h6v5h5v6h-5v5h-6v-5h-5v-6h5z' fill='#2f9e6b'/>",
    "<rect x='19' y='33' width='10' height='10' rx='0' fill='#5ab0e0'/>"
  ],
  "prison": [
    "<rect x='5' y='6' width='38' height='37' rx='2' fill='#a9adb3'/>",
    "<rect x='12' y='13' width='24' height='22' rx='2' fill='#dfe8ef'/>",
    "<path d='M18 13v22M24 13v22M30 13v22' fill='none'/>"
  ],
  "arrest": [
    "<rect x='22' y='24' width='4' height='21' rx='1' fill='#8a5a32'/>",
    "<rect x='5' y='5' width='38' height='23' rx='2' fill='#fff6e3'/>",
    "<path d='M24 23v-8M24 19c-8 1-10-4-10-8 6 0 9 2 10 8 1-6 4-8 10-8 0 4-2 9-10 8' fill='#4c9a4a'/>"
  ],
  "reservoir": [
    "<path d='M4 24v13c0 9 40 9 40 0V24' fill='#a9adb3'/>",
    "<ellipse cx='24' cy='24' rx='20' ry='8' fill='#5ab0e0'/>",
    "<path d='M24 3c-10 15 10 15 0 0z' fill='#5ab0e0'/>",
    "<path d='M14 25q3-3 6 0t6 0 6 0M14 32v10M34 32v10' fill='none'/>"
  ],
  "drought": [
    "<circle cx='35' cy='12' r='8' fill='#ff9a3c'/>",
    "<rect x='3' y='30' width='42' height='14' rx='2' fill='#dcb070'/>",
    "<path d='M12 30l3 6-4 8M15 36l10 2 2 6M25 38l7-8M37 44l2-9 6-1M15 30V16q0-6-7-2M15 22q5-5 7 1' fill='none'/>"
  ],
  "feast": [
    "<path d='M2 6q22 10 44 0' fill='none'/>",
    "<path d='M6 8l3 10 6-8z' fill='#d6453d'/>",
    "<path d='M19 11l5 9 5-9z' fill='#ffc93c'/>",
    "<path d='M33 10l6 8 3-10z' fill='#5ab0e0'/>",
    "<path d='M11 28v12c0 6 26 6 26 0V28' fill='#d6453d'/>",
    "<ellipse cx='24' cy='28' rx='13' ry='4' fill='#fff6e3'/>",
    "<path d='M11 31l7 12 6-11 6 11 7-12' fill='none'/>"
  ],
  "harvest": [
    "<circle cx='15' cy='20' r='7' fill='#b98a62'/>",
    "<circle cx='33' cy='20' r='7' fill='#d6453d'/>",
    "<ellipse cx='24' cy='16' rx='5' ry='11' fill='#ffc93c'/>",
    "<path d='M5 23h38l-6 20H11z' fill='#dcb070'/>",
    "<path d='M7 30h34M9 37h30M18 23l1 20M30 23l-1 20' fill='none'/>"
  ],
  "meeting": [
    "<path d='M4 34l3-12h8l3 12z' fill='#5ab0e0'/>",
    "<circle cx='11' cy='17' r='4' fill='#c98d5a'/>",
    "<path d='M4 15h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>",
    "<path d='M30 34l3-12h8l3 12z' fill='#4c9a4a'/>",
    "<circle cx='37' cy='17' r='4' fill='#c98d5a'/>",
    "<path d='M30 15h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>",
    "<path d='M17 43l3-12h8l3 12z' fill='#d6453d'/>",
    "<circle cx='24' cy='26' r='4' fill='#c98d5a'/>",
    "<path d='M17 24h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>"
  ],
  "robbery": [
    "<path d='M19 13 15 4h18l-4 9c17 12 19 31-5 31S2 25 19 13z' fill='#dcb070'/>",
    "<path d='M18 13h12' fill='none'/>",
    "<path d='M9 25q15-5 30 0c-1 11-10 9-15 5-5 4-14 6-15-5z' fill='#3a2a1c'/>",
    "<ellipse cx='17' cy='28' rx='3.5' ry='2.5' fill='#fff'/>",
    "<ellipse cx='31' cy='28' rx='3.5' ry='2.5' fill='#fff'/>"
  ],
  "lorry": [
    "<rect x='2' y='12' width='27' height='22' rx='2' fill='#8a5a32'/>",
    "<path d='M2 19h27M2 26h27' fill='none'/>",
    "<path d='M29 17h10l7 9v8H29z' fill='#d6453d'/>",
    "<path d='M33 20h5l4 6h-9z' fill='#dfe8ef'/>",
    "<circle cx='12' cy='36' r='5' fill='#a9adb3'/>",
    "<circle cx='37' cy='36' r='5' fill='#a9adb3'/>"
  ],
  "home": [
    "<rect x='9' y='22' width='30' height='21' rx='0' fill='#fff6e3'/>",
    "<path d='M3 23 13 8h22l10 15z' fill='#c8643c'/>",
    "<rect x='15' y='30' width='8' height='13' rx='0' fill='#8a5a32'/>",
    "<rect x='28' y='28' width='7' height='7' rx='0' fill='#5ab0e0'/>"
  ],
  "green": [
    "<rect x='11' y='4' width='26' height='40' rx='4' fill='#fff'/>",
    "<path d='M17 36l3-12h8l3 12z' fill='#4c9a4a'/>",
    "<circle cx='24' cy='19' r='4' fill='#c98d5a'/>",
    "<path d='M17 17h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>"
  ],
  "red": [
    "<rect x='2' y='9' width='44' height='31' rx='4' fill='#fff'/>",
    "<path d='M4 36l3-12h8l3 12z' fill='#d6453d'/>",
    "<circle cx='11' cy='19' r='4' fill='#c98d5a'/>",
    "<path d='M4 17h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>",
    "<path d='M17 36l3-12h8l3 12z' fill='#d6453d'/>",
    "<circle cx='24' cy='19' r='4' fill='#c98d5a'/>",
    "<path d='M17 17h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>",
    "<path d='M30 36l3-12h8l3 12z' fill='#d6453d'/>",
    "<circle cx='37' cy='19' r='4' fill='#c98d5a'/>",
    "<path d='M30 17h14l-4-1-1-4h-4l-1 4z' fill='#8a5a32'/>"
  ],
  "bank": [
    "<path d='M4 17 24 5l20 12z' fill='#a9adb3'/>",
    "<rect x='9' y='17' width='6' height='21' rx='0' fill='#fff6e3'/>",
    "<rect x='21' y='17' width='6' height='21' rx='0' fill='#fff6e3'/>",
    "<rect x='33' y='17' width='6' height='21' rx='0' fill='#fff6e3'/>",
    "<rect x='4' y='38' width='40' height='5' rx='1' fill='#a9adb3'/>"
  ],
  "market": [
    "<path d='M8 18v25M40 18v25' fill='none'/>",
    "<circle cx='17' cy='29' r='4' fill='#d6453d'/>",
    "<circle cx='25' cy='28' r='4' fill='#ffc93c'/>",
    "<circle cx='32' cy='29' r='4' fill='#4c9a4a'/>",
    "<rect x='5' y='31' width='38' height='8' rx='2' fill='#8a5a32'/>",
    "<path d='M3 19 8 6h32l5 13z' fill='#fff6e3'/>",
    "<path d='M11 19l3-13h7l-1 13zM28 19 27 6h7l3 13z' fill='#d6453d'/>"
  ]
}
