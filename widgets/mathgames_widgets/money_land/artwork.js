// Colours, patterns and pictures, as plain JSON so that the printed game can read them too.
// A square is 40 wide and centred on 0, 0. A picture is a list of SVG tags with their attributes.

export default {
  "colours": {
    "purple": {"fill": "#9550cf", "mark": "#ecd9ff", "markWidth": 4.5, "pattern": "M-13-13h.1M0-16h.1M13-13h.1M16 0h.1M13 13h.1M0 16h.1M-13 13h.1M-16 0h.1"},
    "blue": {"fill": "#2f86e6", "mark": "#d3e9ff", "markWidth": 1.8, "pattern": "M-16-13q4-5 8 0t8 0 8 0 8 0M-16 1q4-5 8 0t8 0 8 0 8 0M-16 14q4-5 8 0t8 0 8 0 8 0"},
    "green": {"fill": "#2aa84f", "mark": "#cdf5d6", "markWidth": 1.8, "pattern": "M-17-5L-5-17M-17 8L8-17M-15 15L15-15M-8 17L17-8M5 17L17 5"},
    "yellow": {"fill": "#ffd633", "mark": "#9a7400", "markWidth": 1.8, "pattern": "M-16-11l4-5 4 5 4-5 4 5 4-5 4 5 4-5 4 5M-16 11l4 5 4-5 4 5 4-5 4 5 4-5 4 5 4-5"},
    "orange": {"fill": "#ff9330", "mark": "#7d3a00", "markWidth": 1.8, "pattern": "M-16-13h7M-12.5-16.5v7M9-13h7M12.5-16.5v7M-16 13h7M-12.5 9.5v7M9 13h7M12.5 9.5v7"},
    "red": {"fill": "#e23b32", "mark": "#ffd0cc", "markWidth": 1.8, "pattern": "M-15-14v28M-7.5-17v34M0-17v34M7.5-17v34M15-14v28"}
  },
  "bills": {
    "1": {"paper": "#b9e8c2", "edge": "#2f7d46"},
    "2": {"paper": "#c8ecea", "edge": "#17736e"},
    "3": {"paper": "#e6d3b3", "edge": "#7c5a22"},
    "4": {"paper": "#d3d9f7", "edge": "#4653a8"},
    "5": {"paper": "#ffc6da", "edge": "#b03a68"},
    "10": {"paper": "#ffe592", "edge": "#96700a"},
    "20": {"paper": "#b7dcff", "edge": "#2563a8"},
    "50": {"paper": "#dcc6ff", "edge": "#6d3fb0"},
    "100": {"paper": "#ffcba0", "edge": "#a8520f"}
  },
  "treats": {
    "cherry": [
      ["path", {"d": "M-7 3Q-4-10 5-14Q4-4 8 4", "fill": "none", "stroke": "#2f7d32", "stroke-width": 2, "stroke-linecap": "round"}],
      ["circle", {"cx": -7, "cy": 7, "r": 7, "fill": "#d81e3f"}],
      ["circle", {"cx": 8, "cy": 8, "r": 7, "fill": "#b71234"}],
      ["circle", {"cx": -9, "cy": 5, "r": 1.8, "fill": "#fff"}]
    ],
    "cookie": [
      ["circle", {"cx": 0, "cy": 0, "r": 15, "fill": "#d9a05b"}],
      ["path", {"d": "M-6-6h.1M5-8h.1M8 3h.1M-1 1h.1M-7 6h.1M2 10h.1", "fill": "none", "stroke": "#54290c", "stroke-width": 4.6, "stroke-linecap": "round"}]
    ],
    "cupcake": [
      ["path", {"d": "M-11 1h22l-4 15h-14z", "fill": "#4aa3df"}],
      ["path", {"d": "M-13 3q-4-9 5-10 1-7 8-6 7-1 8 6 9 1 5 10z", "fill": "#f56fa8"}],
      ["circle", {"cx": 0, "cy": -14, "r": 3.5, "fill": "#d81e3f"}]
    ],
    "melon": [
      ["path", {"d": "M-17-6a17 17 0 0 0 34 0z", "fill": "#2f9e44"}],
      ["path", {"d": "M-13-6a13 13 0 0 0 26 0z", "fill": "#f4515f"}],
      ["path", {"d": "M-6-2v1M0 1v1M6-2v1", "fill": "none", "stroke": "#22303c", "stroke-width": 2.4, "stroke-linecap": "round"}]
    ],
    "donut": [
      ["circle", {"cx": 0, "cy": 0, "r": 15, "fill": "#d9a05b"}],
      ["circle", {"cx": 0, "cy": 0, "r": 12.5, "fill": "#a855c7"}],
      ["circle", {"cx": 0, "cy": 0, "r": 4.5, "fill": "#fff"}],
      ["path", {"d": "M-8-5l2-2M5-8l2 2M8 4l-2 2M-6 7l-2-2", "fill": "none", "stroke": "#fff3a3", "stroke-width": 2, "stroke-linecap": "round"}]
    ],
    "ice pop": [
      ["path", {"d": "M0 6v10", "fill": "none", "stroke": "#c58b4a", "stroke-width": 4, "stroke-linecap": "round"}],
      ["path", {"d": "M-9 8v-16a9 9 0 0 1 18 0v16z", "fill": "#18b5a6"}],
      ["path", {"d": "M-9 8v-8h18v8z", "fill": "#ff9330"}]
    ],
    "pear": [
      ["path", {"d": "M0-12q6 0 6 8 6 5 6 10 0 10-12 10t-12-10q0-5 6-10 0-8 6-8z", "fill": "#9bc53d"}],
      ["path", {"d": "M0-11l2-6", "fill": "none", "stroke": "#54290c", "stroke-width": 2, "stroke-linecap": "round"}]
    ]
  },
  "things": {
    "syrup": [
      ["path", {"d": "M-26-14q-4-15 11-13 8-7 17-1 15-5 21 5 9 6 4 18 5 12-2 20v13a4 4 0 0 1-8 0q-3-5-6 0v6a4.5 4.5 0 0 1-9 0v-5q-5-4-10-1v2a4 4 0 0 1-8 0q0-6-8-8-8-8-3-17-5-10 1-19z", "fill": "#6b3410", "stroke": "#3f1d06", "stroke-width": 1.5}]
    ],
    "house": [
      ["path", {"d": "M10-30h8v16h-8z", "fill": "#8a4b1d"}],
      ["path", {"d": "M-22-6h44v30h-44z", "fill": "#fff3d6", "stroke": "#8a4b1d", "stroke-width": 2}],
      ["path", {"d": "M-30-4L0-32 30-4z", "fill": "#e8453c", "stroke": "#8f1d17", "stroke-width": 2, "stroke-linejoin": "round"}],
      ["path", {"d": "M-7 24v-15a7 7 0 0 1 14 0v15z", "fill": "#0b6e75"}],
      ["circle", {"cx": 0, "cy": -14, "r": 5, "fill": "#ffd633"}]
    ]
  }
};
