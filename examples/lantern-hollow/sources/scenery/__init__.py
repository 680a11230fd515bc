"""The village and the props, modelled in glTF axes: x is east, y is up and z is south."""
