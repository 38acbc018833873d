#pragma once

#include "gui/convert/ConversionDialog.h"
#include "gui/convert/SourcePage.h"
#include "model/convert/cloud/CloudImport.h"

class QStackedWidget;

namespace sw {

class ObjectChooser;

/// Makes a stack file of Terraform, Heat, RKE or a live project.
class ImportWizard final : public ConversionDialog {
    Q_OBJECT

public:
    ImportWizard(const ConvertTools &tools, SourcePage::Source source, QWidget *parent);

    /// Once the clouds are listed.
    void preselectCloud(const QString &cloud);

private:
    void proceed() override;
    void importChosenFiles();
    void importChosenObjects();
    void offerObjects(const Result<convert::Inventory> &inventory);
    void refresh();

    QStackedWidget *m_pages;
    SourcePage *m_source;
    ObjectChooser *m_objects;
    convert::Inventory m_inventory;
    Diagnostics m_inventoryNotes;
};

} // namespace sw
