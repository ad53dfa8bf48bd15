# A box with a light border, and room inside it.
border: line
corners: 1.5mm
padding: 2.5mm 3mm
