#include "gui/widgets/PastRunBar.h"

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
    back->setObjectName("backToPresent");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->setSpacing(8);
    layout->addWidget(glyph);
    layout->addWidget(text, 1);
    layout->addWidget(back);
    setObjectName("pastRun");
    hide();
    connect(back, &QToolButton::clicked, run, &RunModel::closePast);
    connect(run, &RunModel::switched, this, [this, run, glyph, text, back] {
        const bool rehearsal = run->isRehearsal();
        m_tone = rehearsal ? Tone::Simulated : Tone::Replace;
        glyph->setGlyph(rehearsal ? "sandbox" : "history", m_tone);
        text->setText(rehearsal ? tr("Rehearsal on a simulated copy of the project")
                                : pastRunText(run->shown().summary));
        back->setText(rehearsal ? tr("Back to the plan") : tr("Back to now"));
        back->setEnabled(!run->isLive());
        update();
        setAccessibleName(text->text());
        setVisible(run->isPast());
    });
}

void PastRunBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().wash(m_tone));
    painter.fillRect(0, height() - 1, width(), 1, colors().hairline());
}

} // namespace sw
