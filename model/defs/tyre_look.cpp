#include "model/defs/tyre.h"
#include "model/schema/field_table.h"

namespace pitbench {
namespace {

using namespace unit;

void describeTread(const FieldTable<Tread>& t) {
    using S = Tread;
    t.choice(&S::layout, "layout", {"symmetric", "directional", "asymmetric"}, "Layout",
             "Cuts lean one way across the tyre, meet in a V, or leave large blocks outboard. Looks only.");
    t.integer(&S::grooves, "grooves", {0, 6}, "Grooves", "Grooves that run round the tyre. Looks only.");
    t.integer(&S::blocks, "blocks", {0, 120}, "Blocks", "Cross cuts round the tyre; 0 for none. Looks only.");
    t.integer(&S::sipes, "sipes", {0, 4}, "Sipes", "Fine slits in each block. Looks only.");
    t.number(&S::depth, "depth_mm", millimetre, {0, 20}, "Depth", "Depth of a new groove. Looks only.");
    t.number(&S::grooveWidth, "groove_width_percent", percent, {1, 9}, "Groove width",
             "As a share of the tread's width. Looks only.");
    t.number(&S::cutWidth, "cut_width_percent", percent, {0.5, 6}, "Cut width",
             "As a share of the tread's width. Looks only.");
    t.number(&S::cutReach, "cut_reach_percent", percent, {10, 100}, "Cut reach",
             "How far the cross cuts run from the shoulder towards the centre. Looks only.");
    t.number(&S::sweep, "sweep_deg", degree, {-70, 70}, "Sweep", "The lean of the cross cuts. Looks only.");
    t.ratio(&S::zigzag, "zigzag", {0, 1}, "Zigzag",
            "How far the grooves swing from block to block. Looks only.");
}

void describeSidewall(const FieldTable<Sidewall>& t) {
    using S = Sidewall;
    t.flag(&S::lettered, "lettered", "Lettered", "Off leaves the lettering to your own maps. Looks only.");
    t.text(&S::model, "model", "Model", "The large lettering; the preset's name if empty. Looks only.");
    t.text(&S::construction, "construction", "Construction", "The small print near the rim. Looks only.");
    t.text(&S::rating, "rating", "Rating", "Load index and speed symbol, after the size. Looks only.");
    t.choice(&S::paint, "paint", {"white", "yellow", "orange", "red", "green", "blue", "none"}, "Paint",
             "The colour of the model name. Looks only.");
}

void describeMaps(const FieldTable<MapFiles>& t) {
    using S = MapFiles;
    t.file(&S::albedo, "albedo", "Albedo", "Your own colour image, in sRGB; generated if empty. Looks only.");
    t.file(&S::normal, "normal", "Normal",
           "Your own tangent-space normal image, Y+; generated if empty. Looks only.");
    t.file(&S::mask, "mask", "Mask",
           "Your own HDRP mask: metallic, occlusion, detail and smoothness; generated if empty. Looks only.");
    t.integer(&S::repeats, "repeats", {1, 120}, "Repeats",
              "How often your images repeat round the tyre. Looks only.");
}

void describeMarks(const FieldTable<Marks>& t) {
    t.choice(&Marks::pattern, "pattern", {"tread", "ribs", "solid"}, "Pattern",
             "A slide prints the whole tread, only its ribs, or a plain band. Looks only.");
    t.ratio(&Marks::opacity, "opacity", {0, 1}, "Opacity",
            "How dark a full slide leaves the road. Looks only.");
}

void describeLayers(const FieldTable<WearLayers>& layers) {
    constexpr std::array labels{"Oxidation and fading", "Scuffs and polish", "Bald bands and cracks",
                                "Belts and cords"};
    for (int i = 0; i < std::ssize(labels); ++i) {
        const auto t = layers.element(i, wearLayerKeys[i], labels[i]);
        t.ratio(&WearLayer::from, "from", {0, 1}, "From",
                "The durability at which it starts to show. Looks only.");
        t.ratio(&WearLayer::to, "to", {0, 1}, "To", "The durability at which it is complete. Looks only.");
        t.ratio(&WearLayer::strength, "strength", {0, 1.5}, "Strength",
                "How far it goes; 0 leaves it out. Looks only.");
    }
}

} // namespace

void describeLook(const FieldTable<Tyre>& table) {
    describeTread(table.group(&Tyre::tread, "tread", "Tread pattern"));
    describeSidewall(table.group(&Tyre::sidewall, "sidewall", "Sidewall"));
    describeLayers(table.group(&Tyre::wearLayers, "wear_layers", "Visible wear"));
    describeMarks(table.group(&Tyre::marks, "marks", "Marks on the road"));
    describeMaps(table.group(&Tyre::maps, "maps", "Your own maps"));
}

} // namespace pitbench
