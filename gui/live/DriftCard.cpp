#include "gui/live/DriftCard.h"

#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace sw {

DriftCard::DriftCard(const Drift &drift)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->setHorizontalSpacing(12);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    const auto addWide = [layout](QWidget *widget, Qt::Alignment alignment = {}) {
        layout->addWidget(widget, layout->rowCount(), 0, 1, 2, alignment);
    };
    const auto addValue = [layout](const QString &side, const QString &value) {
        const int row = layout->rowCount();
        layout->addWidget(new Label(side, Tone::Muted), row, 0);
        layout->addWidget(
            new Label(value.left(600).replace('\n', QChar(0x21b5)), Tone::Plain, TextStyle::Code), row, 1);
    };
    const bool gone = drift.field.isEmpty();
    addWide(
        new Label(gone ? tr("Deleted outside Stackwright") : drift.field, Tone::Plain, TextStyle::Strong));
    if (!gone) {
        addValue(tr("File"), drift.inFile);
        addValue(tr("Cloud"), drift.inCloud);
    }
    if (!drift.obstacle.isEmpty()) {
        addWide(Label::wrapped(drift.obstacle, Tone::Muted));
        return;
    }
    if (gone)
        addWide(Label::wrapped(tr("Applying makes it again. Accepting takes %1 out of the file.")
                                   .arg(drift.removedKeys.join(", ")),
                               Tone::Muted));
    auto *accept = new QPushButton(tr("Accept into file"));
    accept->setObjectName("acceptDrift:" + drift.field);
    accept->setAccessibleDescription(drift.field);
    connect(accept, &QPushButton::clicked, this, &DriftCard::accepted);
    layout->setRowMinimumHeight(layout->rowCount(), 1);
    addWide(accept, Qt::AlignLeft);
}

void DriftCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), colors().wash(Tone::Warning), mixed(colors().surface, colors().amber, 0.35F));
}

} // namespace sw
