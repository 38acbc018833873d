#include "gui/run/PastRunBar.h"

#include "gui/models/RunModel.h"
#include "gui/models/RunWording.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sw {

PastRunBar::PastRunBar(RunModel *run)
{
    auto *glyph = new GlyphLabel(16);
    auto *text = new Label({}, Tone::Plain, TextStyle::Strong);
    auto *back = new QToolButton;
    glyph->setGlyph("history", Tone::Replace);
    back->setObjectName("backToPresent");
    back->setText(tr("Back to now"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->setSpacing(8);
    layout->addWidget(glyph);
    layout->addWidget(text, 1);
    layout->addWidget(back);
    setObjectName("pastRun");
    hide();
    connect(back, &QToolButton::clicked, run, &RunModel::closePast);
    connect(run, &RunModel::switched, this, [this, run, text] {
        text->setText(pastRunText(run->shown().summary));
        setAccessibleName(text->text());
        setVisible(run->isPast());
    });
}

void PastRunBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().wash(Tone::Replace));
    painter.fillRect(0, height() - 1, width(), 1, colors().hairline());
}

} // namespace sw
