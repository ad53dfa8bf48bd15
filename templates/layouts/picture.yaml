# One picture over the whole piece, and into its bleed.
picture: "{{ art }}"
crop: yes
