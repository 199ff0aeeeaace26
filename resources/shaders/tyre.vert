#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData; // the maps' uv, height from bead (0) to tread (1), and place across the width
in vec3 morphPosition0, morphPosition1, morphPosition2, morphPosition3, morphPosition4;
in vec3 morphNormal0, morphNormal1, morphNormal2, morphNormal3, morphNormal4;

uniform float weights[5];
uniform vec2 unspin;     // (a, b), such that a·y − b·z is height above the axle
uniform float localised; // 0 applies the contact slots all the way round
uniform float collapse;
uniform vec3 extent;
uniform vec2 seed;
uniform mat4 toWorld;
uniform mat4 normalToWorld;
uniform mat4 viewProjectionMatrix;

out vec3 position;
out vec3 normal;
out vec3 around;
out vec2 place;

const float treadRadius = 0.225;
const float tau = 6.2831853;

// With no air in it, the beads slip off their seats and the carcass buckles. This is the move along the
// axle, in widths, and away from it, in sidewall heights.
vec2 slump(float turn, float height, float across) {
    vec3 phase = tau * (vec3(3.0, 7.0, 11.0) * turn + seed.xyx) + vec3(1.5, 3.2, -4.4) * height +
                 vec3(2.5, -3.0, 4.0) * across;
    vec3 waves = sin(phase);
    float wall = 4.0 * height * (1.0 - height);
    float inwards = 0.13 * (1.0 - height) + wall * (0.035 + dot(waves, vec3(0.03, 0.03, 0.016)));
    return vec2((1.0 - 2.0 * across) * inwards + 0.03 * waves.x * height,
                height * (dot(waves, vec3(0.08, 0.04, 0.012)) - 0.03 - 0.5 * across * (1.0 - across)) - 0.13);
}

void main() {
    float height = unspin.x * vertexPosition.y - unspin.y * vertexPosition.z;
    float contact =
        mix(1.0, clamp((treadRadius - max(0.0, height + treadRadius)) / treadRadius, 0.0, 1.0), localised);

    vec3 shaped =
        vertexPosition + weights[0] * morphPosition0 + weights[1] * morphPosition1 +
        contact * (weights[2] * morphPosition2 + weights[3] * morphPosition3 + weights[4] * morphPosition4);
    vec3 turned =
        vertexNormal + weights[0] * morphNormal0 + weights[1] * morphNormal1 +
        contact * (weights[2] * morphNormal2 + weights[3] * morphNormal3 + weights[4] * morphNormal4);

    vec3 outwards = normalize(vec3(0.0, vertexPosition.yz));
    around = mat3(toWorld) * vec3(0.0, -outwards.z, outwards.y);
    normal = normalize(mat3(normalToWorld) * turned);
    position = (toWorld * vec4(shaped, 1.0)).xyz;

    mat2x3 slumpToWorld = collapse * mat2x3(toWorld[0].xyz, mat3(toWorld) * outwards * extent.z / 850.0);
    vec2 slumped = slump(vertexData.x, vertexData.z, vertexData.w);
    vec2 perMetreRound = (slump(vertexData.x + 1.0 / extent.x, vertexData.z, vertexData.w) - slumped) * 1e3;
    vec2 perMetreUp = (slump(vertexData.x, vertexData.z + 0.85 / extent.z, vertexData.w) - slumped) * 1e3;
    vec3 up = mat3(toWorld) * outwards;
    normal -= dot(normal, slumpToWorld * perMetreRound) * around +
              dot(normal, slumpToWorld * perMetreUp) * (up - normal * dot(up, normal));
    position += slumpToWorld * slumped * (1.0 - 0.75 * contact * contact);

    // The road presses the footprint flat. A collapsed sidewall lies on it as a fold, as thick as two walls.
    float fold = collapse * (0.027 + 0.09 * slumped.y * vertexData.z) * smoothstep(-0.1, 0.3, vertexData.z) *
                 sqrt(max(1.0 - pow(vertexData.z / 0.76, 4.0), 0.0));
    normal += collapse * vec3(0.0, 0.0,
                              2.0 * smoothstep(0.0, 0.015, fold - position.z) *
                                  (1.0 - smoothstep(0.35, 0.6, vertexData.z)));
    position.z = max(position.z, fold);
    place = vertexData.xy;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
