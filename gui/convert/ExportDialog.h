#pragma once

#include "gui/convert/ConversionDialog.h"
#include "services/convert/Conversions.h"

class QButtonGroup;
class QCheckBox;

namespace sw {

class PathField;

/// Writes the open stack, as it stands in the editor, for Terraform or Heat.
class ExportDialog final : public ConversionDialog {
    Q_OBJECT

public:
    ExportDialog(const ConvertTools &tools, ExportFormat format, QWidget *parent);

private:
    void proceed() override;
    void exportWith(const StackOptions &options, const convert::LiveObjects &live);
    ExportFormat format() const;
    void refresh();

    QButtonGroup *m_formats;
    PathField *m_out;
    Label *m_outHelp;
    QCheckBox *m_importBlocks;
    Label *m_importBlocksHelp;
};

} // namespace sw
