#pragma once

#include "gui/theme/Colors.h"

#include <QProxyStyle>

class QStyleOptionButton;

namespace sw {

/// Fusion, made flat: hairlines for frames, underlined tabs, slim scroll bars and a clear focus ring.
class StudioStyle final : public QProxyStyle {
public:
    StudioStyle();

    /// Fills a button with a tone. Tone::Plain makes it an ordinary button again.
    static void setButtonTone(QWidget *button, Tone tone);

    void polish(QWidget *widget) override;
    using QProxyStyle::polish;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;

private:
    void drawButtonLabel(const QStyleOptionButton &option, QPainter *painter, const QWidget *widget) const;
};

/// A rounded box whose one-pixel border lies inside `rect`. Either colour may be Qt::transparent.
void paintBox(QPainter *painter, const QRectF &rect, const QColor &fill, const QColor &border,
              qreal radius = 5);

} // namespace sw
