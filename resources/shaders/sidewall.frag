#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl
#pragma include wear.glsl
#pragma include rubber.glsl

void main() {
    fragment = shown(wornSidewall(place, pixelSize()), surfaceFrame());
}
