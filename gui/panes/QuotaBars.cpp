#include "gui/panes/QuotaBars.h"

#include "gui/widgets/Label.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace sw {
namespace {

constexpr qsizetype quotasAlwaysShown = 3;

double shareAfterPlan(const QuotaUse &quota)
{
    return double(quota.used + quota.needed) / std::max(double(quota.limit), 0.5);
}

Tone toneOfQuota(const QuotaUse &quota)
{
    constexpr double nearlyFull = 0.9;
    return !quota.fits() ? Tone::Danger : shareAfterPlan(quota) >= nearlyFull ? Tone::Warning : Tone::Create;
}

/// What is in use, then what the plan adds. Past the limit, a notch shows where that lies.
class QuotaBar final : public QWidget {
public:
    explicit QuotaBar(QuotaUse quota) : m_quota(std::move(quota)) { setMinimumSize(48, 12); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        constexpr qreal thickness = 6;
        const QRectF track(0, (height() - thickness) / 2, width(), thickness);
        const qint64 after = m_quota.used + m_quota.needed;
        const auto whole = qreal(std::max({m_quota.limit, after, qint64(1)}));
        const auto widthOf = [&](qint64 amount) {
            return amount > 0 ? std::max(track.width() * qreal(amount) / whole, 3.0) : 0;
        };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto fill = [&](qreal length, const QColor &color) {
            painter.setBrush(color);
            painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(length, thickness)), thickness / 2,
                                    thickness / 2);
        };
        fill(track.width(), colors().hairline());
        fill(widthOf(after), colors().of(toneOfQuota(m_quota)));
        fill(widthOf(std::min(m_quota.used, after)), colors().muted);
        if (!m_quota.fits())
            painter.fillRect(QRectF(std::min(widthOf(m_quota.limit), track.width() - 4), track.top() - 3, 2,
                                    thickness + 6),
                             colors().text);
    }

private:
    QuotaUse m_quota;
};

} // namespace

QuotaBars::QuotaBars() : m_rows(new QGridLayout), m_all(new QToolButton)
{
    m_all->setObjectName("allQuotas");
    m_all->setCheckable(true);
    m_all->setAutoRaise(true);
    m_all->setFont(fontFor(TextStyle::Small));
    auto *title = new QHBoxLayout;
    title->addWidget(new Label(tr("Quotas after this plan"), Tone::Muted, TextStyle::Small), 1);
    title->addWidget(m_all);
    m_rows->setHorizontalSpacing(8);
    m_rows->setVerticalSpacing(4);
    m_rows->setColumnStretch(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 8, 0);
    layout->setSpacing(4);
    layout->addLayout(title);
    layout->addLayout(m_rows);
    connect(m_all, &QToolButton::toggled, this, &QuotaBars::arrange);
}

void QuotaBars::setQuotas(const QList<QuotaUse> &quotas)
{
    m_quotas = quotas;
    std::ranges::stable_sort(m_quotas, std::greater(), shareAfterPlan);
    setHidden(m_quotas.isEmpty());
    arrange();
}

void QuotaBars::arrange()
{
    while (QLayoutItem *item = m_rows->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    const qsizetype fewest = std::max<qsizetype>(
        quotasAlwaysShown, m_quotas.size() - std::ranges::count_if(m_quotas, &QuotaUse::fits));
    m_all->setHidden(m_quotas.size() <= fewest);
    m_all->setText(m_all->isChecked() ? tr("Show fewer") : tr("Show all %1").arg(m_quotas.size()));
    int row = 0;
    for (const QuotaUse &quota : m_all->isChecked() ? m_quotas : m_quotas.mid(0, fewest)) {
        const QString sentence = (quota.fits() ? tr("%1: %L2 in use, %L3 after this plan, %L4 left")
                                               : tr("%1: %L2 in use, %L3 after this plan, %L4 too many"))
                                     .arg(quota.title)
                                     .arg(quota.used)
                                     .arg(quota.used + quota.needed)
                                     .arg(std::abs(quota.headroom()));
        auto *bar = new QuotaBar(quota);
        bar->setObjectName("quota-" + quota.name);
        bar->setToolTip(sentence);
        bar->setAccessibleName(sentence);
        auto *figures = new Label(tr("%L1 of %L2").arg(quota.used + quota.needed).arg(quota.limit),
                                  quota.fits() ? Tone::Muted : Tone::Danger, TextStyle::Small);
        m_rows->addWidget(new Label(quota.title, Tone::Plain, TextStyle::Small), row, 0);
        m_rows->addWidget(bar, row, 1);
        m_rows->addWidget(figures, row++, 2, Qt::AlignRight);
    }
}

} // namespace sw
