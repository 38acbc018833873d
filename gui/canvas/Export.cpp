#include "gui/canvas/Export.h"

#include "gui/canvas/TopologyPainter.h"
#include "model/Translation.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

#include <cmath>

namespace sw {
namespace {

QRectF pageOf(const Picture &picture)
{
    return picture.topology.bounds().marginsAdded(QMarginsF() + 32);
}

bool paintPicture(const Picture &picture, QPaintDevice *device, qreal scale)
{
    QPainter painter;
    if (!painter.begin(device))
        return false;
    const QRectF page = pageOf(picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    painter.translate(-page.topLeft());
    painter.fillRect(page, picture.theme.canvas);
    const TopologyPainter artist(&painter, picture.theme, 1);
    const auto paintNodes = [&](std::initializer_list<TopologyNode::Form> forms) {
        for (int index = 0; index < picture.topology.nodes.size(); ++index) {
            const TopologyNode &node = picture.topology.nodes[index];
            QList<NodeLook> badges;
            for (const int badge : node.badges)
                badges += picture.looks[badge];
            if (std::ranges::count(forms, node.form) > 0)
                artist.paintNode(node, picture.looks[index], badges, Emphasis::None);
        }
    };
    using enum TopologyNode::Form;
    paintNodes({Area});
    for (const TopologyEdge &edge : picture.topology.edges) {
        if (edge.isAlwaysDrawn())
            artist.paintEdge(edge, false);
    }
    paintNodes({Card, Badge, External});
    paintNodes({Chip});
    return painter.end();
}

bool writeSvg(const Picture &picture, QIODevice *file)
{
    QSvgGenerator svg;
    svg.setOutputDevice(file);
    // Qt 6.4 writes the title as it is, and 6.8 escapes it.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? picture.title.toHtmlEscaped() : picture.title);
    svg.setDescription({});
    svg.setResolution(96);
    svg.setSize(pageOf(picture).size().toSize());
    svg.setViewBox(QRectF({}, pageOf(picture).size()));
    return paintPicture(picture, &svg, 1);
}

bool writePdf(const Picture &picture, QIODevice *file)
{
    constexpr qreal longestSide = 14400; // Readers open no larger page.
    const QSizeF size = pageOf(picture).size();
    const qreal scale = qMin(1.0, longestSide / qMax(size.width(), size.height()));
    QPdfWriter pdf(file);
    pdf.setTitle(picture.title);
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(size * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    return paintPicture(picture, &pdf, scale);
}

bool writePng(const Picture &picture, QIODevice *file)
{
    constexpr qreal mostPixels = 60e6;
    constexpr qreal longestSide = 30000;
    const QSizeF size = pageOf(picture).size();
    const qreal scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                  longestSide / qMax(size.width(), size.height())});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    return paintPicture(picture, &image, scale) && image.save(file, "PNG");
}

} // namespace

Status exportPicture(const Picture &picture, const QString &path)
{
    static const QMap<QString, bool (*)(const Picture &, QIODevice *)> writers{
        {"svg", writeSvg}, {"pdf", writePdf}, {"png", writePng}};
    const auto write = writers.value(QFileInfo(path).suffix().toLower());
    if (!write)
        return Diagnostic::error("unknown-format", Tr::tr("The name does not say which format is meant."),
                                 Tr::tr("End it in .svg, .png or .pdf."));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && write(picture, &file) && file.commit())
        return Done{};
    return Diagnostic::error(
        "file-unwritable",
        Tr::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()),
        Tr::tr("Choose another place."));
}

} // namespace sw
