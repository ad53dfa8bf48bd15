# One picture over the whole piece, at the size of the piece. Its edges are extended into the bleed.
defaults: {own bleed: ""}
picture: "{{ art }}"
crop: yes
own bleed: "{{ own_bleed }}"
