#include "gui/widgets/Banner.h"

#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace sw {

Banner::Banner()
    : m_glyph(new GlyphLabel(18)), m_text(new Label({}, Tone::Plain, TextStyle::Strong)), m_detail(new Label),
      m_offer(new QPushButton)
{
    auto *dismiss = new QAction(themedIcon("close", Tone::Muted), tr("Dismiss"), this);
    m_offer->setObjectName("offer");
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_text);
    words->addWidget(m_detail);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 8, 8, 8);
    layout->setSpacing(8);
    layout->addWidget(m_glyph);
    layout->addLayout(words, 1);
    layout->addWidget(m_offer);
    layout->addWidget(glyphButton(dismiss));
    connect(m_offer, &QPushButton::clicked, this, [this] { emit accepted(m_notice.offer); });
    connect(dismiss, &QAction::triggered, this, &Banner::dismissed);
    m_text->setWordWrap(true);
    m_detail->setWordWrap(true);
    setNotice({});
}

void Banner::setNotice(const Notice &notice)
{
    // The problems list has the whole of a long message.
    const auto brief = [](const QString &text) {
        constexpr qsizetype longest = 240;
        return text.size() > longest ? text.left(longest).simplified() + QChar(0x2026) : text.simplified();
    };
    m_notice = notice;
    m_glyph->setGlyph(notice.glyph(), notice.tone);
    m_text->setText(brief(notice.text));
    m_detail->showText(brief(notice.detail));
    m_offer->setText(notice.offerText());
    m_offer->setHidden(notice.offer == Notice::Offer::None);
    setAccessibleName(notice.text);
    setHidden(notice.text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().wash(m_notice.tone));
    painter.fillRect(0, height() - 1, width(), 1, mixed(colors().surface, colors().of(m_notice.tone), 0.3F));
}

} // namespace sw
