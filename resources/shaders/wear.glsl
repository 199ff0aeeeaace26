// How rubber looks at a given durability: the compound's maps, its lettering, and four layers of wear.
//
// The viewport compiles this as GLSL and the bake as C++ (render/maps/bake.cpp), so it keeps to what both
// accept: no swizzles, no inout, and a suffix on every literal. uv is as in the maps: x runs round the
// tyre, and y from the inner bead over the tread (0.25 to 0.75) to the outer bead.

uniform sampler2D albedoMap;
uniform sampler2D normalMap;
uniform sampler2D maskMap;
uniform sampler2D spunMap;
uniform sampler2D letteringMap;
uniform sampler2D blotchMap;
uniform sampler2D grainMap;

uniform vec3 repeats;     // of the albedo, normal and mask maps round the tyre
uniform vec3 extent;      // round the tyre, across the tread and up the sidewall, in millimetres
uniform float treadDepth; // millimetres
uniform float durability;
uniform vec4 layerFrom; // oxidation, scuffs, balding, cords
uniform vec4 layerTo;
uniform vec4 layerStrength;
uniform vec4 letterPaint;
uniform float striped; // a new tread has the factory's coloured lines
uniform vec2 seed;
uniform float collapse;
uniform float blur; // 1 when it spins too fast to see anything but rings
uniform float mipBias;

struct Rubber {
    vec3 albedo;
    vec2 lean; // of the surface: round the tyre, and towards the inner bead
    float metallic;
    float occlusion;
    float detail; // bare rubber, as against paint or cord
    float smoothness;
};

// Where and how far the road has worn the tread down.
struct Abrasion {
    vec4 streak;
    float band;
    float shoulder;
    float contact;
    float level; // as a share of a new groove's depth
};

float ramp(float from, float to, float x) {
    return clamp((x - from) / (to - from), 0.0F, 1.0F);
}

float bump(float x, float width) {
    float t = max(1.0F - x * x / (width * width), 0.0F);
    return t * t;
}

vec4 layers() {
    return layerStrength * clamp((layerFrom - durability) / (layerFrom - layerTo), 0.0F, 1.0F);
}

// Millimetres over the profile from the crown.
float fromCrown(float v) {
    float onTread = clamp(v - 0.5F, -0.25F, 0.25F);
    return 2.0F * extent.y * onTread + 4.0F * extent.z * (v - 0.5F - onTread);
}

// One tile covers about this many millimetres each way, and a whole number of them go round.
vec4 noiseAt(sampler2D map, vec2 uv, float along, float across) {
    return texture(map, vec2(uv.x * max(round(extent.x / along), 1.0F), fromCrown(uv.y) / across) + seed,
                   mipBias);
}

vec4 stillNoiseAt(sampler2D map, vec2 uv, float along, float across) {
    return mix(noiseAt(map, uv, along, across), vec4(0.5F, 0.5F, 0.5F, 0.0F), blur);
}

float depthOf(float occlusion) {
    return (1.0F - occlusion) / 0.9F;
}

Rubber newRubber(vec2 uv) {
    vec3 albedo = vec3(texture(albedoMap, vec2(uv.x * repeats.x, uv.y), mipBias));
    vec3 normal = vec3(texture(normalMap, vec2(uv.x * repeats.y, uv.y), mipBias)) - 128.0F / 255.0F;
    vec4 mask = texture(maskMap, vec2(uv.x * repeats.z, uv.y), mipBias);
    vec4 spun = texture(spunMap, vec2(0.5F, uv.y), mipBias);
    return Rubber(mix(albedo, vec3(spun), blur), vec2(normal) * (1.0F - blur) / max(normal.z, 0.12F), mask.r,
                  mix(mask.g, spun.a, blur), mask.b, mask.a);
}

Rubber coated(Rubber rubber, vec3 albedo, float smoothness, float share) {
    rubber.albedo = mix(rubber.albedo, albedo, min(share, 1.0F));
    rubber.smoothness = mix(rubber.smoothness, smoothness, min(share, 1.0F));
    return rubber;
}

// Wax blooms out of ageing rubber and turns it brown and dull.
Rubber oxidised(Rubber rubber, float share) {
    rubber.albedo += vec3(0.0105F, 0.0062F, 0.0022F) * share;
    rubber.smoothness *= 1.0F - 0.42F * min(share, 1.0F);
    return rubber;
}

// A crack opens from its middle outwards, and its lips are paler than the rubber.
Rubber cracked(Rubber rubber, float net, float share) {
    float open = ramp(0.0F, 0.35F, net - 0.8F + 0.7F * sqrt(min(share, 1.0F))) * ramp(0.0F, 0.2F, share);
    rubber.albedo *= (1.0F + 0.3F * min(share, 1.0F)) * (1.0F - 0.93F * open);
    rubber.occlusion *= 1.0F - 0.9F * open;
    return rubber;
}

// One ply of parallel cords, at an angle to the rolling direction. Gives the place across a cord, from −1
// to 1, and a number from 0 to 1 that each cord has to itself.
vec2 cordAt(vec2 uv, float sine, float cosine, float pitch) {
    float perTurn = round(extent.x * sine / pitch);
    float phase = uv.x * perTurn + fromCrown(uv.y) * cosine / pitch;
    float index = mod(floor(phase), perTurn);
    return vec2(2.0F * fract(phase) - 1.0F, fract(index * 0.618F + fract(index * 0.137F) * 3.7F));
}

Rubber withCord(Rubber rubber, vec2 cord, vec2 across, vec3 colour, float metallic, float sharp,
                float share) {
    float crest = mix(0.55F, ramp(0.0F, 0.6F, 0.75F - cord.x * cord.x), sharp);
    float cover = share * crest;
    rubber =
        coated(rubber, colour * (0.7F + 0.6F * mix(0.5F, cord.y, sharp)), 0.3F + 0.35F * metallic, cover);
    rubber.lean = mix(rubber.lean, 0.9F * across * cord.x * sharp, cover);
    rubber.metallic = mix(rubber.metallic, metallic, cover);
    rubber.occlusion = mix(rubber.occlusion, 1.0F, cover);
    rubber.detail *= 1.0F - cover;
    return rubber;
}

// `tear` is 0 at a patch's edge and grows inwards. The upper belt frays away to show the lower one crossing
// it, and both keep smears of rubber.
Rubber torn(Rubber rubber, vec2 uv, float tear, vec2 inwards, vec4 blotch, vec4 grain, float pixel) {
    float sharp = (1.0F - ramp(0.9F, 2.2F, pixel)) * (1.0F - blur);
    float lip = bump(tear + 0.014F, 0.035F);
    float inside = ramp(-0.003F, 0.004F, tear);
    rubber = coated(rubber, vec3(0.04F, 0.038F, 0.036F) * (0.4F + grain.r), 0.12F, 0.8F * lip);
    rubber.lean += 1.6F * inwards * bump(tear + 0.002F, 0.014F) - 0.45F * inwards * lip;
    rubber = coated(rubber, vec3(0.007F), 0.15F, inside);
    rubber.occlusion = mix(rubber.occlusion, 0.45F, inside);

    // The lip shades the cords beside it.
    float lit = (0.12F + 0.88F * ramp(0.0F, 0.09F, tear + 0.012F * inwards.y)) *
                (0.4F + 0.7F * blotch.r + 0.55F * grain.r);
    float bare = ramp(0.006F, 0.025F, tear) *
                 ramp(0.12F, 0.4F, 0.55F * blotch.g + 0.45F * grain.r + 1.3F * tear - 0.04F);
    vec2 loose = vec2(0.0F, 0.003F * blotch.r + 0.0011F * blotch.g);
    vec2 lower = cordAt(uv + 0.4F * loose, -0.42F, 0.91F, 2.3F);
    vec2 upper = cordAt(uv + loose, 0.42F, 0.91F, 2.7F);
    float whole = 1.0F - ramp(0.0F, 0.012F, tear - 0.03F - 0.22F * upper.y * upper.y * (0.4F + blotch.r));
    rubber = withCord(rubber, lower, vec2(-0.42F, -0.91F), vec3(0.34F, 0.32F, 0.3F) * lit, 0.8F, sharp,
                      bare * (1.0F - whole));
    return withCord(rubber, upper, vec2(0.42F, -0.91F), vec3(0.27F, 0.22F, 0.155F) * lit, 0.15F, sharp,
                    bare * whole);
}

Abrasion abrasionAt(vec2 uv) {
    vec4 streak = noiseAt(blotchMap, uv, 680.0F, 170.0F);
    float across = 4.0F * uv.y - 2.0F;
    float aside = abs(across);
    float wander = 0.07F * (streak.r - 0.5F);
    float band = max(bump(across + wander - 0.1F - 0.3F * seed.y, 0.3F),
                     bump(across - wander + 0.22F + 0.3F * seed.x, 0.22F));
    float contact = 1.0F - smoothstep(0.8F, 0.98F, aside + 0.08F * (streak.g - 0.5F));
    float shoulder =
        smoothstep(0.52F, 0.76F, aside + 2.0F * wander) * (1.0F - smoothstep(0.86F, 1.0F, aside));
    float level = 0.66F * (1.0F - durability) * contact +
                  layers().z * (0.72F * band + 0.42F * shoulder) * (0.8F + 0.4F * streak.r);
    return Abrasion(streak, band, shoulder, contact, level);
}

Rubber wornTread(vec2 uv, Abrasion worn, float pixel) {
    Rubber rubber = newRubber(uv);
    vec4 layer = layers();
    vec4 blotch = stillNoiseAt(blotchMap, uv, 50.0F, 140.0F);
    vec4 grain = stillNoiseAt(grainMap, uv, 150.0F, 80.0F);
    vec4 scratch = noiseAt(grainMap, uv, 1000.0F, 150.0F);
    float across = 4.0F * uv.y - 2.0F;

    // What is left of each cut, and of its walls.
    float moulded = depthOf(rubber.occlusion);
    float cut = max(moulded - worn.level, 0.0F);
    float face = 1.0F - ramp(0.0F, 0.07F, cut);
    float scrubbed = face * worn.contact * ramp(0.0F, 0.2F, 1.0F - durability);
    rubber.lean *= 1.0F - face * ramp(0.0F, 0.08F, worn.level);
    rubber.occlusion = 1.0F - 0.9F * cut / sqrt(max(1.0F - worn.level, 0.3F));

    float lines =
        striped * face *
        (1.0F - ramp(0.0F, 0.16F,
                     1.0F - durability + 0.06F * (grain.r - 1.0F) * ramp(0.0F, 0.02F, 1.0F - durability))) *
        (0.55F + 0.45F * worn.streak.g);
    float wobble = across + 0.008F * worn.streak.r;
    rubber = coated(rubber, vec3(0.3F, 0.03F, 0.02F), 0.35F, lines * bump(wobble - 0.285F, 0.012F));
    rubber = coated(rubber, vec3(0.3F, 0.24F, 0.03F), 0.35F, lines * bump(wobble - 0.335F, 0.012F));
    rubber = coated(rubber, vec3(0.03F, 0.12F, 0.3F), 0.35F, lines * bump(wobble + 0.06F, 0.012F));

    rubber = oxidised(rubber, layer.x * (0.35F + 0.5F * worn.streak.r) * (1.0F - scrubbed));

    // The road takes the mould's sheen off the blocks, and leaves them dusty and finely scored.
    float dust = 0.8F + 0.28F * scratch.r + 0.18F * grain.r + 0.3F * (worn.streak.g - 0.5F);
    rubber = coated(rubber, vec3(0.0235F, 0.023F, 0.0225F) * dust, 0.2F, 0.9F * scrubbed);
    rubber.lean += (vec2(grain.g, grain.b) - 0.5F) * rubber.detail * (0.07F + 0.3F * scrubbed);
    rubber.lean.y += 0.3F * scrubbed * (scratch.b - 0.5F);

    float polish = layer.y * face * worn.contact * (1.0F - worn.shoulder) * (0.85F + 0.4F * worn.streak.r) *
                   (1.0F - 0.6F * min(layer.z, 1.0F));
    rubber = coated(rubber, vec3(0.0135F, 0.0135F, 0.0145F) * dust, 0.62F + 0.1F * scratch.r, 1.25F * polish);
    rubber.lean *= 1.0F - 0.6F * min(polish, 1.0F);

    // Hot rubber picks up crumbs of its own, which the road flattens into it.
    float crumb = scrubbed * ramp(0.0F, 0.06F,
                                  0.62F * blotch.g + 0.2F * blotch.r + 0.18F * grain.r - 0.93F +
                                      0.14F * min(layer.x + layer.y, 1.3F));
    rubber = coated(rubber, vec3(0.011F), 0.3F, 0.8F * crumb);
    rubber.lean += 1.6F * crumb * (vec2(grain.g, grain.b) - 0.5F);

    // A bald band is down to the darker, glazed rubber under the pattern.
    float bald = face * smoothstep(0.3F, 0.5F,
                                   layer.z * worn.band * (0.75F + 0.5F * worn.streak.r) +
                                       0.3F * (scratch.r - 0.5F) + 0.1F * (grain.r - 0.5F));
    rubber = coated(rubber, vec3(0.0085F, 0.0085F, 0.009F) * dust, 0.5F + 0.18F * scratch.r, bald);

    // Scrubbing rolls the shoulder's rubber into ridges across the direction of travel.
    float scrub = layer.z * face * worn.shoulder * (0.5F + 0.8F * worn.streak.r);
    rubber = coated(rubber, vec3(0.036F, 0.035F, 0.034F) * (0.2F + 0.7F * blotch.g + 0.75F * grain.r), 0.1F,
                    0.85F * scrub);
    rubber.lean += scrub * vec2(1.3F * (blotch.g - 0.5F) + 1.5F * (grain.g - 0.5F), grain.b - 0.5F);

    float brittle = max(ramp(0.02F, 0.2F, cut) * ramp(0.5F, 0.8F, moulded), ramp(0.76F, 0.92F, abs(across)));
    rubber = cracked(rubber, grain.a, layer.z * brittle * (0.55F + 0.7F * blotch.r));

    float thin = 0.5F * worn.streak.r + 0.33F * max(worn.band, worn.shoulder * worn.contact) +
                 0.08F * worn.streak.g + 0.035F * blotch.r + 0.03F * blotch.g + 0.025F * grain.r;
    vec2 uphill =
        vec2(0.25F * (worn.streak.b - 0.5F), worn.streak.a - 0.5F) + 0.3F * (vec2(grain.g, grain.b) - 0.5F);
    float tear = thin - 1.05F + 0.36F * sqrt(layer.w) + 0.02F * collapse;
    return torn(rubber, uv, tear, -uphill / (length(uphill) + 0.03F), blotch, grain, pixel);
}

// Run flat, a sidewall is ground to powder where it folds, and splits between its radial cords.
Rubber shredded(Rubber rubber, vec2 uv, float up, vec4 streak, vec4 blotch, float pixel) {
    float fold = bump(up - 0.66F + 0.12F * (streak.r - 0.5F), 0.33F);
    rubber = coated(rubber, vec3(0.04F, 0.038F, 0.036F) * (0.4F + blotch.g), 0.08F, 0.9F * collapse * fold);
    vec2 cord = cordAt(uv + vec2(0.005F * blotch.r + 0.0012F * blotch.g + 0.012F * up * streak.g, 0.0F), 1.0F,
                       0.0F, 2.6F);
    float tear = collapse * fold * (0.16F + 0.4F * streak.r + 0.3F * blotch.r + 0.16F * blotch.g) - 0.55F;
    float inside = ramp(0.0F, 0.015F, tear);
    rubber = coated(rubber, vec3(0.05F, 0.048F, 0.045F), 0.1F, 0.7F * collapse * bump(tear + 0.03F, 0.05F));
    rubber.lean += collapse * bump(tear + 0.02F, 0.06F) * 3.0F * (vec2(blotch.b, blotch.a) - 0.5F);
    rubber = coated(rubber, vec3(0.014F) * (0.3F + blotch.g), 0.05F, inside);
    rubber.occlusion *= 1.0F - 0.55F * inside;
    float whole = 1.0F - ramp(0.0F, 0.02F, tear - 0.03F - 0.5F * cord.y * cord.y);
    float sharp = (1.0F - ramp(1.4F, 3.2F, pixel)) * (1.0F - blur);
    return withCord(rubber, cord, vec2(1.0F, 0.0F),
                    vec3(0.12F, 0.1F, 0.078F) * (0.15F + 0.6F * blotch.r + 0.5F * blotch.g), 0.0F, sharp,
                    inside * whole);
}

Rubber wornSidewall(vec2 uv, float pixel) {
    Rubber rubber = newRubber(uv);
    vec4 layer = layers();
    vec4 blotch = stillNoiseAt(blotchMap, uv, 210.0F, 150.0F);
    vec4 streak = noiseAt(blotchMap, uv, 680.0F, 72.0F);
    vec4 grain = stillNoiseAt(grainMap, uv, 170.0F, 72.0F);
    vec4 scratch = noiseAt(grainMap, vec2(0.5F * abs(uv.x - 0.5F), uv.y), 2000.0F, 150.0F);

    // The inner wall is the outer one turned half round, not mirrored, so both read.
    float side = sign(uv.y - 0.5F);
    float up = 2.0F - abs(4.0F * uv.y - 2.0F);
    vec4 letter = texture(letteringMap, vec2(2.0F * side * uv.x + 0.75F, 1.0F - up), mipBias);
    letter = mix(letter, vec4(0.17F * bump(up - 0.615F, 0.2F), 0.0F, 0.5F, 0.5F), blur);
    rubber.lean += (vec2(letter.b, letter.a) - 128.0F / 255.0F) * side * (2.6F - 0.7F * min(layer.y, 1.0F));
    rubber.lean += 0.085F * (vec2(grain.g, grain.b) - 0.5F) * rubber.detail * (1.0F - letter.g);
    rubber.albedo += 0.022F * letter.g * (1.0F - 0.5F * min(layer.x, 1.0F));
    rubber.smoothness += 0.16F * letter.g + 0.04F * (blotch.r - 0.5F);

    // The bloom is thickest on the wall's flexing middle, and is rubbed off raised letters.
    rubber = oxidised(rubber,
                      layer.x * (0.35F + 0.5F * blotch.r + 0.3F * streak.g + 0.35F * bump(up - 0.6F, 0.5F)) *
                          (1.0F - 0.55F * letter.g));

    // Paint yellows all over, and flakes in patches.
    float flaking = 0.45F * blotch.g + 0.3F * grain.r + 0.25F * scratch.r;
    float left = ramp(0.0F, 0.3F, flaking + 0.3F - 0.64F * layer.x) * (1.0F - 0.55F * min(layer.x, 1.0F)) *
                 (1.0F - 0.4F * min(layer.z, 1.0F));
    float painted = letter.r * letterPaint.a * (0.04F + 0.96F * left);
    rubber = coated(rubber, mix(vec3(letterPaint), vec3(0.3F, 0.26F, 0.19F), 0.5F * min(layer.x, 1.0F)),
                    0.36F, painted);
    rubber.detail *= 1.0F - painted;

    // Kerbs catch what stands proud: the bulge, the rim guard and the letters.
    float proud = max(bump(up - 0.62F, 0.55F), 0.95F * bump(up - 0.19F, 0.12F)) + 0.12F * letter.g;
    float graze =
        proud * (0.58F * streak.r + 0.1F * streak.g + 0.32F * scratch.r + 0.12F * (grain.r - 0.5F)) - 0.95F +
        0.5F * sqrt(layer.y);
    float scuff = ramp(0.0F, 0.13F, graze) * ramp(0.0F, 0.1F, layer.y);
    rubber = coated(rubber,
                    vec3(0.085F, 0.083F, 0.08F) * (0.25F + 1.15F * scratch.r * scratch.r + 0.25F * grain.r),
                    0.1F, 0.9F * scuff);
    rubber.lean.y += 0.8F * scuff * (scratch.b - 0.5F);

    float scrub = layer.z * ramp(0.8F, 1.02F, up + 0.14F * (streak.r - 0.5F));
    rubber = coated(rubber, vec3(0.03F, 0.029F, 0.028F) * (0.5F + grain.r), 0.14F, 0.6F * scrub);
    float brittle = max(ramp(0.55F, 0.88F, up), 0.85F * bump(up - 0.33F, 0.13F));
    rubber = cracked(rubber, grain.a, layer.z * brittle * (0.45F + 0.75F * blotch.r));
    return shredded(rubber, uv, up, streak, blotch, pixel);
}
