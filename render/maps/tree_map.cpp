#include "render/maps/tree_map.h"

#include <QPainter>

#include <cmath>
#include <numbers>
#include <random>

namespace pitbench {
namespace {

constexpr int side = 256;

/// Paints in a unit square with its origin at the foot of the trunk and y up.
class TreePainter {
public:
    TreePainter(QImage& image, int kind) : painter_(&image), generator_(kind + 1) {
        painter_.translate((kind + 0.5) * side, side);
        painter_.scale(side, -side);
        painter_.fillRect(QRectF(-0.014, 0, 0.028, 0.6), QColor(22, 255, 0));
    }

    /// Clumps of leaves, each lit from above, from the back of the crown to its front.
    void broadleaf() {
        constexpr int clumps = 64;
        for (int clump = 0; clump < clumps; ++clump) {
            const QPointF middle = inDisc();
            const double depth = static_cast<double>(clump) / clumps;
            const QPointF centre(0.35 * middle.x() * (1.0 - 0.3 * middle.y()), 0.53 + 0.34 * middle.y());
            for (int leaf = 0; leaf < 110; ++leaf) {
                const QPointF at = inDisc();
                dab(centre + QPointF(0.095 * at.x(), 0.07 * at.y()),
                    0.1 + 0.3 * depth + 0.2 * middle.y() + 0.26 * at.y() + 0.2 * random());
            }
        }
    }

    /// Drooping branches that shorten towards the top.
    void conifer() {
        constexpr int branches = 190;
        for (int branch = 0; branch < branches; ++branch) {
            const double height = 0.14 + 0.84 * branch / branches;
            const double reach = 0.3 * (1.01 - height) * (0.7 + 0.4 * random()) * std::cos(2.4 * branch);
            for (int needle = 0; needle < 34; ++needle) {
                const double along = std::sqrt(random());
                const QPointF scatter = 0.013 * inDisc();
                dab(QPointF(reach * along, height - 0.06 * along * (1.05 - height)) + scatter,
                    0.05 + 0.3 * along * along + 11.0 * scatter.y() + 0.16 * height);
            }
        }
    }

private:
    double random() { return static_cast<double>(generator_() % 1024) / 1023.0; }

    QPointF inDisc() {
        const double angle = 2.0 * std::numbers::pi * random();
        return std::sqrt(random()) * QPointF(std::cos(angle), std::sin(angle));
    }

    void dab(QPointF at, double light) {
        painter_.fillRect(QRectF(at, QSizeF(0.011, 0.009)),
                          QColor(std::clamp(static_cast<int>(255 * light), 0, 255), 255, 0));
    }

    QPainter painter_;
    std::mt19937 generator_;
};

} // namespace

QImage treeMap() {
    QImage image(treeKinds * side, side, QImage::Format_RGB32);
    image.fill(QColor(70, 0, 0));
    for (int kind = 0; kind < treeKinds; ++kind) {
        TreePainter painter(image, kind);
        kind % 2 == 0 ? painter.broadleaf() : painter.conifer();
    }
    return image;
}

} // namespace pitbench
