resource "intersight_vnic_eth_adapter_policy" "example" {
  name         = "example-adapter"
  rss_settings = true
  organization {
    moid = "default"
  }
  rx_queue_settings {
    nr_count  = 8
    ring_size = 4096
  }
  tx_queue_settings {
    nr_count  = 1
    ring_size = 4096
  }
  completion_queue_settings {
    nr_count = 9
  }
  interrupt_settings {
    nr_count = 11
  }
}
