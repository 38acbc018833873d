#include "gui/theme/StudioStyle.h"

#include "gui/theme/Icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace sw {
namespace {

constexpr const char *toneProperty = "stackwrightTone";

bool hasState(const QStyleOption &option, QStyle::State state)
{
    return (option.state & state) == state;
}

/// Fusion's outline is lost on a dark surface.
void paintCheckBox(const QStyleOption &option, QPainter *painter)
{
    const bool enabled = hasState(option, QStyle::State_Enabled);
    const QColor ink = enabled ? colors().accent : colors().disabled();
    const bool partly = hasState(option, QStyle::State_NoChange);
    if (!partly && !hasState(option, QStyle::State_On))
        return paintBox(painter, option.rect, colors().surface, enabled ? colors().muted : ink, 3);
    paintBox(painter, option.rect, ink, ink, 3);
    const QRectF box = option.rect;
    const auto at = [&box](qreal x, qreal y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colors().onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(partly ? QPolygonF({at(0.28, 0.5), at(0.72, 0.5)})
                                 : QPolygonF({at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)}));
    painter->restore();
}

Tone buttonTone(const QStyleOption &option, const QWidget *widget)
{
    return widget && hasState(option, QStyle::State_Enabled) ? Tone(widget->property(toneProperty).toInt())
                                                             : Tone::Plain;
}

QColor underPointer(const QColor &fill, const QStyleOption &option)
{
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        return mixed(fill, colors().text, 0.14F);
    return hasState(option, QStyle::State_MouseOver | QStyle::State_Enabled)
               ? mixed(fill, colors().text, 0.07F)
               : fill;
}

void paintButtonPanel(const QStyleOption &option, QPainter *painter, Tone tone)
{
    const bool plain = tone == Tone::Plain;
    const QColor fill = underPointer(plain ? option.palette.button().color() : colors().of(tone), option);
    const QColor border = hasState(option, QStyle::State_Enabled) ? colors().border() : colors().hairline();
    paintBox(painter, option.rect, fill, plain ? border : fill);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool takesEnter = button && (button->features & QStyleOptionButton::DefaultButton);
    if (takesEnter || hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintBox(painter, option.rect, Qt::transparent, plain ? colors().accent : fill);
        paintBox(painter, option.rect.adjusted(1, 1, -1, -1), Qt::transparent,
                 plain ? colors().accent : colors().onAccent, 4);
    }
}

void paintHairlineBelow(QPainter *painter, const QRect &rect)
{
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors().hairline());
}

void paintTab(const QStyleOptionTab &tab, QPainter *painter)
{
    const bool current = hasState(tab, QStyle::State_Selected);
    paintHairlineBelow(painter, tab.rect);
    if (current)
        painter->fillRect(tab.rect.left() + 8, tab.rect.bottom() - 1, tab.rect.width() - 16, 2,
                          colors().accent);
    if (hasState(tab, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        paintBox(painter, tab.rect.adjusted(3, 3, -3, -4), Qt::transparent, colors().accent);
    painter->save();
    painter->setPen(current || hasState(tab, QStyle::State_MouseOver) ? colors().text : colors().muted);
    painter->drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
    painter->restore();
}

void paintProgress(const QStyleOptionProgressBar &bar, QPainter *painter)
{
    QRectF track(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    paintBox(painter, track, colors().hairline(), Qt::transparent, 3);
    if (bar.progress <= bar.minimum || bar.maximum <= bar.minimum)
        return;
    track.setWidth(track.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    paintBox(painter, track, colors().accent, Qt::transparent, 3);
}

} // namespace

void paintBox(QPainter *painter, const QRectF &rect, const QColor &fill, const QColor &border, qreal radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(border.alpha() == 0 ? fill : border);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

StudioStyle::StudioStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void StudioStyle::setButtonTone(QWidget *button, Tone tone)
{
    button->setProperty(toneProperty, int(tone));
    button->update();
}

void StudioStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *tabs = qobject_cast<QTabBar *>(widget)) {
        tabs->setAttribute(Qt::WA_Hover);
        tabs->setExpanding(false);
    }
}

int StudioStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ToolBarIconSize:
    case PM_ButtonIconSize:
        return 16;
    case PM_ToolBarItemSpacing:
        return 8;
    case PM_ToolTipLabelFrameWidth:
    case PM_MenuVMargin:
    case PM_MenuHMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int StudioStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    // A wheel that passes over a box must not change the cloud.
    case SH_ComboBox_AllowWheelScrolling:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize StudioStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                    const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 28, line + 14};
    case CT_ComboBox:
    case CT_LineEdit:
        return {size.width() + 8, line + 14};
    case CT_TabBarTab:
        return {size.width(), line + 16};
    case CT_ToolButton:
        return size + QSize(4, 4);
    case CT_MenuItem:
    case CT_ItemViewItem:
        return size.height() < line ? size : size.expandedTo({0, line + 10});
    default:
        return size;
    }
}

QRect StudioStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(4, 0, -4, 0)
                                                                           : rect;
}

QRect StudioStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                  const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, 0, 0) : rect;
}

void StudioStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButtonPanel(*option, painter, buttonTone(*option, widget));
    case PE_PanelButtonTool:
        return paintBox(painter, option->rect, underPointer(colors().window, *option), Qt::transparent);
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            paintBox(painter, option->rect, option->palette.base().color(),
                     hasState(*option, State_HasFocus) ? colors().accent : colors().border());
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    case PE_FrameFocusRect:
        if (hasState(*option, State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            paintBox(painter, option->rect, Qt::transparent, colors().accent, 3);
        return;
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children))
            paintGlyph(painter,
                       QRect(option->rect.right() - 14,
                             option->rect.top() + option->fontMetrics.height() / 2 - 3, 16, 16),
                       hasState(*option, State_Open) ? "chevron-down" : "chevron-right", colors().muted);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintCheckBox(*option, painter);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect, colors().hairline());
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + 4, 1,
                                 option->rect.height() - 8, colors().hairline());
    case PE_FrameTabBarBase:
        if (widget)
            paintHairlineBelow(painter, widget->rect());
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void StudioStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option); tab && element == CE_TabBarTab)
        return paintTab(*tab, painter);
    if (const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
        bar && element == CE_ProgressBar)
        return paintProgress(*bar, painter);
    if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        button && element == CE_PushButtonLabel)
        return drawButtonLabel(*button, painter, widget);
    if (const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
        box && !hasState(*box, State_Enabled)) {
        // A locked choice, such as the cloud during a run, must still be easy to read.
        QStyleOptionComboBox legible = *box;
        legible.palette.setColor(QPalette::ButtonText, colors().muted);
        painter->setPen(colors().muted);
        return QProxyStyle::drawControl(element, &legible, painter, widget);
    }
    if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option);
        item && hasState(*item, State_Selected) && !item->icon.isNull()) {
        // An icon's selected tint is for filled buttons, and would vanish on the pale wash of a row.
        QStyleOptionViewItem plain = *item;
        plain.icon = QIcon();
        plain.icon.addPixmap(item->icon.pixmap(item->decorationSize, painter->device()->devicePixelRatio()),
                             QIcon::Selected);
        return QProxyStyle::drawControl(element, &plain, painter, widget);
    }
    if (element == CE_Splitter)
        return painter->fillRect(option->rect, colors().hairline());
    if (element == CE_HeaderSection)
        painter->fillRect(option->rect, colors().window);
    if (element == CE_ToolBar || element == CE_HeaderSection)
        return paintHairlineBelow(painter, option->rect);
    QProxyStyle::drawControl(element, option, painter, widget);
}

void StudioStyle::drawButtonLabel(const QStyleOptionButton &option, QPainter *painter,
                                  const QWidget *widget) const
{
    const bool filled = buttonTone(option, widget) != Tone::Plain;
    const bool enabled = hasState(option, State_Enabled);
    const int iconWidth = option.icon.isNull() ? 0 : option.iconSize.width() + 6;
    const int width = iconWidth + option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
    const QRect area =
        alignedRect(option.direction, Qt::AlignCenter, {width, option.rect.height()}, option.rect);
    option.icon.paint(painter,
                      alignedRect(option.direction, Qt::AlignLeft | Qt::AlignVCenter, option.iconSize, area),
                      Qt::AlignCenter,
                      filled    ? QIcon::Selected
                      : enabled ? QIcon::Normal
                                : QIcon::Disabled);
    drawItemText(painter, area,
                 int(visualAlignment(option.direction, Qt::AlignRight | Qt::AlignVCenter))
                     | Qt::TextHideMnemonic | Qt::TextDontClip,
                 option.palette, enabled, option.text, filled ? QPalette::BrightText : QPalette::ButtonText);
}

void StudioStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    if (control == CC_ComboBox) {
        paintButtonPanel(*option, painter, Tone::Plain);
        const QPoint arrow = subControlRect(control, option, SC_ComboBoxArrow, widget).center();
        paintGlyph(painter, QRect(arrow - QPoint(9, 7), QSize(16, 16)), "chevron-down",
                   hasState(*option, State_Enabled) ? colors().muted : colors().disabled());
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, colors().surface);
        if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
            bar && bar->minimum == bar->maximum)
            return;
        paintBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                 hasState(*option, State_MouseOver) ? colors().disabled() : colors().border(),
                 Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sw
